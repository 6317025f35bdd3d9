#!/usr/bin/python3
"""Compares lanes-clang's compile time and memory with its peers', in one run."""
import argparse
import itertools
import json
import os
import re
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Callable, Iterator

from cache import report_cache
from native import report_neon_kernels, report_sve_kernels
from spmd import report_look_ups
from timing import Command, Job, race, report, succeeds

ROOT = Path(__file__).resolve().parents[2]
INPUTS = ROOT / "utils/benchmarks/inputs"
EXAMPLES = ROOT / "docs/examples"
REAL_CODE = ROOT / "test/RealCode/Inputs"
ARM = "--target=aarch64-linux-gnu"
SVE = "-march=armv8-a+sve"
NEON_EXAMPLES = ["greyscale.c", "matrix_product.c"]
LIBRARIES = {
    "eigen_neon.cpp": "-std=c++17 -DNDEBUG -march=armv8.2-a+fp16 -isystem /usr/include/eigen3",
    "highway_neon.cpp": "-std=c++17 -march=armv8-a+crypto",
    "highway_sve.cpp": "-std=c++17 -march=armv9-a+sve2-aes",
    "simde_x86.c": "-march=armv8-a+crc+crypto",
    "stb_jpeg.c": "",
    "xxhash.c": "",
}


def jobs_in(database: Path, sources: list[Path]) -> Iterator[Job]:
    for entry in json.loads(database.read_text()):
        folder = Path(entry["directory"])
        if not sources or (folder / entry["file"]).resolve() in sources:
            _, *flags = entry.get("arguments") or shlex.split(entry["command"])
            output = flags.index("-o")
            yield folder, flags[:output] + flags[output + 2:]


class Bench:
    def __init__(self, build: Path, scratch: Path, rocm: Path | None) -> None:
        self.lanes = str(build / "bin/lanes-clang")
        self.plugin = ["clang-22", f"--config={build}/share/lanes/lanes.cfg"]
        self.scratch = scratch
        self.output = ["-o", str(scratch / "out")]
        self.rocm = [f"--rocm-device-lib-path={rocm.resolve()}"] if rocm else []

    def pair(self, *flags: str) -> dict[str, Command]:
        return {"lanes-clang": [self.lanes, *flags, *self.output],
                "clang-22": ["clang-22", *flags, *self.output]}

    def gpu_pair(self, *flags: str) -> dict[str, Command]:
        return {"lanes-clang": [self.lanes, *flags, *self.output],
                "clang-22": ["clang-22", *flags, *self.rocm, *self.output]}

    def gcc(self, *flags: str) -> Command:
        return ["aarch64-linux-gnu-gcc", *flags, *self.output]

    def write(self, name: str, text: str) -> str:
        (self.scratch / name).write_text(text)
        return str(self.scratch / name)

    def examples(self) -> None:
        for name in NEON_EXAMPLES:
            report(f"{name} at -O2", self.pair(ARM, "-O2", "-c", str(EXAMPLES / name)), 9)

    def small(self) -> None:
        for library, flags in ("neon", ["-O2"]), ("sve", ["-O2", SVE]):
            header = self.write("all.h", f"#include <arm_{library}.h>\n")
            subprocess.run(["clang-22", ARM, *flags, header, "-o", header + ".pch"], check=True)
            job = [*flags, "-c", str(INPUTS / f"one_{library}.c")]
            report(f"one {library.upper()} intrinsic at -O2", {
                **self.pair(ARM, *job),
                "clang-22, PCH": ["clang-22", ARM, "-include-pch", header + ".pch", *job,
                                  *self.output],
                "gcc": self.gcc(*job),
                "clang-22, plugin": [*self.plugin, ARM, *job, *self.output]}, 41)

    def headers(self) -> None:
        def including(name: str, *headers: str) -> Command:
            source = self.write(name, "".join(f"#include <{each}.h>\n" for each in headers))
            return [self.lanes, ARM, "-march=armv9-a+sme2", "-O2", "-c", source, *self.output]
        report("a file with no code", {
            "C headers": including("c.c", "stdint", "stdbool", "stddef"),
            "all Arm headers": including("arm.c", "arm_neon", "arm_fp16", "arm_bf16", "arm_sve",
                                         "arm_sme", "arm_neon_sve_bridge")}, 101)

    def debug_size(self) -> None:
        print("instructions at -O0")
        for name in NEON_EXAMPLES:
            counts = {}
            job = self.pair(ARM, "-O0", "-DKERNEL_ONLY", "-S", str(EXAMPLES / name))
            for compiler, command in job.items():
                subprocess.run(command, check=True)
                counts[compiler] = len(re.findall(r"^\t[a-z]", Path(command[-1]).read_text(), re.M))
            print(f"  {name:<18}", ", ".join(f"{key} {n}" for key, n in counts.items()))

    def libraries(self) -> None:
        for name, flags in LIBRARIES.items():
            job = [ARM, *flags.split(), "-c", str(REAL_CODE / name)]
            for level in "-O2", "-O0 -g":
                report(f"{name} at {level}", self.pair(*job, *level.split()), 9)

    def opencl(self) -> None:
        for source in INPUTS / "scale.cl", INPUTS / "sine.cl", INPUTS / "power.cl":
            job = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-O2", str(source)]
            if not succeeds(self.gpu_pair(*job)["clang-22"]):
                print("stock Clang needs ROCm 6.3 or later for OpenCL: name it with --rocm")
                return
            report(f"{source.name} to an object at -O2", self.gpu_pair(*job, "-c"), 21)
            report(f"{source.name} to a code object at -O2", self.gpu_pair(*job), 21)

    def other_targets(self) -> None:
        source = self.write("plain.c", "int twice(int x) { return 2 * x; }\n")
        for target in "x86_64-linux-gnu", "riscv64-linux-gnu":
            report(f"plain C for {target}", self.pair(f"--target={target}", "-c", source), 41)

    def find(self) -> None:
        tool = str(Path(self.lanes).with_name("lanes"))
        searches = {"instruction": ["sqshrn"], "words": ["sum all elements of a vector"],
                    "processor": ["image", "--mcpu=gfx1100"]}
        report("lanes find", {name: [tool, "find", *words] for name, words in searches.items()}, 51)

    def packs(self) -> None:
        commands = {}
        for side in 1, 100:
            text = (INPUTS / "large_pack.td").read_text().replace("SIDE", str(side))
            pack = self.scratch / f"side{side}/pack.lanes"
            pack.parent.mkdir()
            subprocess.run([Path(self.lanes).with_name("lanes-tblgen"), self.write("pack.td", text),
                            "-o", pack], check=True)
            source = self.write("use.c", '#include "pack.h"\n'
                                "int f(int a) { return multiply_0_add_0(a, 1); }\n")
            commands[f"{side * side:,} intrinsics"] = [
                self.lanes, ARM, "-O2", "-c", source, f"-I{pack.parent}",
                f"-fplugin-arg-lanes-pack={pack}", *self.output]
        report("one call from a pack", commands, 301)

    def gathers(self) -> None:
        """From Clang's own trace, as the start of a process varies by more than a gather costs."""
        calls = {"a plain call": "plain", "the first gather": "lanes_gather",
                 "the next": "lanes_gather"}
        text = ("#include <lanes/spmd.h>\ntypedef int V __attribute__((ext_vector_type(4)));\n"
                "V plain(const int *, V, V, V);\n")
        functions = "".join(f"V f{number}(int *p, V v) {{ return {name}(p, v, v, v); }}\n"
                            for number, name in enumerate(["plain", *calls.values(), "plain"]))
        # A file's first intrinsic, whichever it is, also pages in and binds what they all use.
        earlier = {"alone": "", "after lanes_any": "int any(V v) { return lanes_any(v); }\n"}
        trace = self.scratch / "trace.json"
        print("a function of one call: declaring and resolving it, then Lanes' checks")
        compilers = {"lanes-clang": [self.lanes], "plugin": self.plugin}
        for source, name, place in itertools.product(["gathers.c", "gathers.cpp"], compilers,
                                                     earlier):
            path = self.write(source, text + earlier[place] + functions)
            runs = []
            for _ in range(101):
                subprocess.run([*compilers[name], ARM, "-fsyntax-only", path,
                                "-Xclang", f"-ftime-trace={trace}",
                                "-Xclang", "-ftime-trace-granularity=0"], check=True)
                spans = sorted((event["ts"], event["dur"])
                               for event in json.loads(trace.read_text())["traceEvents"]
                               if event["name"] == "ParseFunctionDefinition")[-len(calls) - 1:]
                runs.append([(length, after - start - length)
                             for (start, length), (after, _) in itertools.pairwise(spans)])
            print(f"  {source:<12}{name:<12}{place:<16}", ", ".join(
                what + " " + " + ".join(f"{statistics.median(part) / 1000:.3f}"
                                        for part in zip(*times)) + " ms"
                for what, times in zip(calls, zip(*runs))))

    def look_ups(self) -> None:
        report_look_ups(Path(self.lanes))

    def native_sve(self) -> None:
        report_sve_kernels(Path(self.lanes).parents[1], self.scratch)

    def native_neon(self) -> None:
        report_neon_kernels(Path(self.lanes).parents[1], self.scratch)

    def cache(self, jobs: list[Job] | None = None) -> None:
        jobs = jobs or [(INPUTS, ["-O2", "-c", str(EXAMPLES / name)]) for name in NEON_EXAMPLES]
        report_cache(self.lanes, self.scratch, [(folder, [ARM, *flags]) for folder, flags in jobs],
                     [(REAL_CODE, [ARM, "-O2", *text.split(), "-c", name])
                      for name, text in LIBRARIES.items() if name.endswith(".cpp")])

    def scaling(self) -> None:
        call = "v = vextq_s32(vaddq_s32(v, v), v, 1);\n"
        for layout in "one function", "many functions":
            commands = {}
            for calls in 10_000, 100_000:
                count = 1 if layout == "one function" else calls // 10
                body = call * (calls // 2 // count)
                source = self.write(f"{calls}.c", "#include <arm_neon.h>\n" + "".join(
                    f"int32x4_t f{n}(int32x4_t v) {{\n{body}return v;\n}}\n" for n in range(count)))
                commands[f"{calls:,} calls"] = [self.lanes, ARM, "-c", "-emit-llvm", "-Xclang",
                                                "-disable-llvm-passes", source, *self.output]
            report(f"source to lowered IR, in {layout}", commands, 5)

    def files(self, jobs: list[Job]) -> None:
        """The median over your own sources, leaving out what a peer rejects."""
        ratios: dict[str, list[float]] = {"clang-22": [], "gcc": []}
        own = []
        for folder, flags in jobs:
            os.chdir(folder)
            if any(flag.endswith(".cl") for flag in flags):
                commands = self.gpu_pair(*flags)
            else:
                commands = {**self.pair(ARM, *flags), "gcc": self.gcc(*flags)}
            commands = {name: each for name, each in commands.items() if succeeds(each)}
            if "clang-22" in commands and "lanes-clang" not in commands:
                print("only stock Clang accepts", shlex.join(flags))
            elif "clang-22" in commands:
                times = race(commands, 3)
                own.append(times.pop("lanes-clang"))
                for name, time in times.items():
                    ratios[name].append(time / own[-1])
        print(f"lanes-clang: median {statistics.median(own):.1f} ms over {len(own)} files")
        for name, each in ratios.items():
            if each:
                print(f"  {name:<10} median {statistics.median(each):.1f}x, "
                      f"least {min(each):.1f}x, over {len(each)} files")

    def beside(self, other: Path, jobs: list[Job]) -> None:
        """How much longer this build takes than another installation of Lanes."""
        def compare(title: str, group: list[Job], rounds: int) -> None:
            pairs = []
            for folder, flags in group:
                os.chdir(folder)
                times = race({name: [compiler, ARM, *flags, *self.output] for name, compiler in
                              (("this", self.lanes), ("other", str(other / "bin/lanes-clang")))},
                             rounds)
                pairs.append((times["this"], times["other"], times["this"] / times["other"] - 1))
            this, theirs, change = (statistics.median(column) for column in zip(*pairs))
            print(f"  {title:<24}{this:9.2f} ms{theirs:9.2f} ms{change:+8.1%}", flush=True)

        print(f"this build, beside {other}")
        for name, text in ("one_neon.c", ""), ("one_sve.c", SVE):
            compare(name, [(INPUTS, ["-O2", *text.split(), "-c", name])], 101)
        if jobs:
            compare(f"median of {len(jobs)} files", jobs, 5)
        for name, text in LIBRARIES.items():
            if name.endswith(".cpp"):
                compare(name, [(REAL_CODE, ["-O2", *text.split(), "-c", name])], 7)


METHODS: list[Callable[[Bench], None]] = [
    Bench.small, Bench.headers, Bench.examples, Bench.debug_size, Bench.libraries, Bench.opencl,
    Bench.other_targets, Bench.packs, Bench.gathers, Bench.look_ups, Bench.native_neon,
    Bench.native_sve, Bench.scaling, Bench.cache, Bench.find]
SUITES = {method.__name__.replace("_", "-"): method for method in METHODS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="utils/bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE",
                        help="any of " + ", ".join(SUITES) + " (default: all)")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--files", nargs="+", type=Path,
                        help="time these instead: aarch64 to objects, OpenCL to code objects")
    parser.add_argument("--flags", default="-O2", help="for --files, as --flags='-O2 -Isrc'")
    parser.add_argument("--database", type=Path,
                        help="a compile_commands.json with the flags of --files, or all the files")
    parser.add_argument("--rocm", type=Path,
                        help="the folder of ROCm's ocml.bc, if stock Clang does not find it")
    parser.add_argument("--beside", type=Path, metavar="PREFIX",
                        help="instead, time one intrinsic, any --files and the template files "
                             "beside another installation")
    options = parser.parse_args()
    os.environ.pop("LANES_CACHE", None)
    if unknown := set(options.suites) - set(SUITES):
        parser.error("no such suite: " + ", ".join(unknown))
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build.resolve(), Path(scratch), options.rocm)
        sources = [source.resolve() for source in options.files or []]
        jobs = (list(jobs_in(options.database, sources)) if options.database else
                [(Path.cwd(), [*shlex.split(options.flags), str(source),
                               *["-c"] * (source.suffix != ".cl")])
                 for source in sources])
        if options.beside:
            bench.beside(options.beside.resolve(), jobs)
        elif options.suites == ["cache"]:
            bench.cache(jobs)
        elif jobs:
            bench.files(jobs)
        else:
            for name in options.suites or SUITES:
                SUITES[name](bench)


if __name__ == "__main__":
    main()
