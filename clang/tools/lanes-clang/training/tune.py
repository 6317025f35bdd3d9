#!/usr/bin/python3
"""Lays out the compiler's code by a profile of the files in this folder.

llvm-bolt cannot instrument a static program, so the profile comes from a twin: the same objects
linked with a shared C library. Instrumenting takes memory by the megabyte of code, so a first run
finds the functions that the training reaches, and only those are instrumented.
"""
import argparse
import subprocess
import sys
import tempfile
from array import array
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator, Sequence

INPUTS = Path(__file__).resolve().parent
ARM = "--target=aarch64-linux-gnu"
GPU = "--target=amdgcn-amd-amdhsa -cl-std=CL2.0 -O2 -w"
# What the driver adds on the way to a code object.
ALONE = "-fplugin-arg-lanes-only-source"
# Ends a job that runs three times under LANES_CACHE: to be noted, to build its entry, and to hit.
CACHED = "cached"

# A small compilation runs most of its code once, from cold caches, so it gains most from code that
# lies in the order in which it runs. Each stage's functions are kept together, and its weight
# stands for the many small files of a build.
STAGES = [
    (1000, [f"small.c {ARM} -O2 -c",
            f"small_sve.c {ARM} -march=armv9-a -O2 -c"]),
    (30, [f"neon.c {ARM} -O2 -c -Wall -Wextra -MD",
          f"neon.c {ARM} -O3 -c -std=c99 -DNDEBUG -fPIC -pthread -mbranch-protection=standard "
          "-march=armv8.2-a+dotprod+fp16",
          f"sve.c {ARM} -march=armv9-a -O3 -c"]),
    (30, [f"small.cl {GPU} -mcpu=gfx1100 -c",
          f"kernels.cl {GPU} -mcpu=gfx1100 {ALONE} -c"]),
    (10, [f"imaging.cl {GPU} -mcpu=gfx1100 {ALONE} -c",
          f"network.cl {GPU} -mcpu=gfx1100 {ALONE} -c"]),
    (30, [f"neon.c {ARM} -O2 -c -Wall -MD {CACHED}"]),
    (1, [f"templates.cpp {ARM} -O2 -std=c++17 -c",
         f"templates.cpp {ARM} -O0 -g -std=c++20 -Wall -c",
         f"templates.cpp {ARM} -O0 -std=c++17 -c {CACHED}",
         f"templates.cpp {ARM} -E",
         f"scalar.c {ARM} -O3 -g -c",
         "scalar.c -O2 -c",
         "scalar.c -O0 -g -c",
         f"neon.c {ARM} -O0 -g -c",
         f"neon.c {ARM} -O3 -ffast-math -mcpu=neoverse-n1 -S",
         f"kernels.cl {GPU} -mcpu=gfx1030 -nogpulib -c",
         f"imaging.cl {GPU} -mcpu=gfx1201 -cl-fast-relaxed-math {ALONE} -c",
         f"network.cl {GPU} -mcpu=gfx942 {ALONE} -c"]),
]

# These run before the laid-out code is mapped, so they stay out of it.
BEFORE_MAPPING = "_start,__wrap___cxa_atexit.*,.*mapProgram.*"


def run(*command: str | Path, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}failed: {' '.join(map(str, command))}")
    return done.stdout


def functions(tools: Path, program: Path) -> Iterator[tuple[str, int]]:
    """The name that llvm-bolt gives each, and its address."""
    seen: Counter[str] = Counter()
    listing = run(tools / "llvm-nm", "--defined-only", "--numeric-sort", "--print-size", program)
    for line in listing.splitlines():
        address, size, kind, name = line.split(maxsplit=3)
        # llvm-bolt numbers the local functions that share a name.
        seen[name] += kind == "t"
        if kind in "tTW" and int(size, 16):
            yield f"{name}/{seen[name]}" if kind == "t" else name, int(address, 16)


def compile_all(compiler: Sequence[str | Path], jobs: list[str]) -> None:
    """`compiler` may start with variables to set."""
    def compile_one(job: str) -> None:
        source, *flags = job.removesuffix(CACHED).split()
        with tempfile.TemporaryDirectory() as scratch:
            for cache in [f"{scratch}/cache"] * 3 if job.endswith(CACHED) else [""]:
                run("env", f"PWD={scratch}", f"LANES_CACHE={cache}", *compiler, *flags,
                    INPUTS / source, "-o", f"{scratch}/out", cwd=Path(scratch))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(compile_one, jobs))


def reached_functions(options: argparse.Namespace, work: Path) -> list[str]:
    addresses = dict(functions(options.tools, options.twin))
    (work / "functions").write_bytes(array("Q", sorted(set(addresses.values()))).tobytes())
    # LD_PRELOAD cannot hold a space, which the build's path may.
    (work / "traps.so").symlink_to(options.traps)
    compile_all([f"LD_PRELOAD={work}/traps.so", f"LANES_FUNCTIONS={work}/functions",
                 f"LANES_REACHED={work}/reached", options.twin, *options.flags],
                [job for _, jobs in STAGES for job in jobs])
    reached = set(array("Q", (work / "reached").read_bytes()))
    return [name for name, address in addresses.items() if address in reached]


def branches(profile: Path) -> Iterator[list[str]]:
    """Each is: known, function, offset; the same for its target; mispredictions; count."""
    with profile.open() as lines:
        yield from (fields for fields in map(str.split, lines) if len(fields) == 8)


def in_running_order(profile: Path) -> list[str]:
    """A walk of the call graph, which takes each function's calls by their offset."""
    calls: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for _, caller, offset, is_known, callee, *_ in branches(profile):
        sites = calls[caller]
        if is_known == "1" and callee != caller:
            sites.append((int(offset, 16), callee))
    called = {callee for sites in calls.values() for _, callee in sites}
    pending = sorted(calls, key=lambda name: name not in called)
    order: dict[str, None] = {}
    while pending:
        if (name := pending.pop()) not in order:
            order[name] = None
            pending += [callee for _, callee in sorted(calls[name], reverse=True)]
    return list(order)


def train(tools: Path, counting: Sequence[str | Path], work: Path) -> None:
    order: dict[str, None] = {"main": None}  # Mapping.cpp finds the rest by it.
    with (work / "weighted").open("w") as weighted:
        for weight, jobs in STAGES:
            compile_all(counting, jobs)
            parts = list(work.glob("profile.*"))
            run(tools / "merge-fdata", *parts, "-o", work / "stage")
            for part in parts:
                part.unlink()
            order |= dict.fromkeys(in_running_order(work / "stage"))
            for *places, _, count in branches(work / "stage"):
                weighted.write(f"{' '.join(places)} 0 {int(count) * weight}\n")
    run(tools / "merge-fdata", work / "weighted", "-o", work / "merged")
    (work / "order").write_text("".join(name + "\n" for name in order))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="LLVM's bin folder")
    parser.add_argument("plain", type=Path)
    parser.add_argument("twin", type=Path, help="one folder below the build's, to find headers")
    parser.add_argument("tuned", type=Path)
    parser.add_argument("traps", type=Path, help="Reached.cpp, as a shared library")
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="for every job")
    options = parser.parse_args()
    bolt = options.tools / "llvm-bolt"
    counting = options.twin.with_name("lanes-clang")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        print("Tuning 1/3: instrumenting", flush=True)
        (work / "trained").write_text("\n".join(reached_functions(options, work)))
        run(bolt, options.twin, "-o", counting, "--instrument", "--no-scan", "--no-threads",
            f"--funcs-file-no-regex={work}/trained",
            f"--instrumentation-file={work}/profile", "--instrumentation-file-append-pid")
        print("Tuning 2/3: training", flush=True)
        train(options.tools, [counting, *options.flags], work)
        counting.unlink()
        print("Tuning 3/3: laying out", flush=True)
        run(bolt, options.plain, "-o", work / "tuned", f"--data={work}/merged",
            "--reorder-functions=user", f"--function-order={work}/order",
            "--reorder-blocks=ext-tsp", "--split-functions", "--split-all-cold",
            "--align-functions=8", "--icf=all", "--indirect-call-promotion=all",
            "--inline-small-functions", "--peepholes=all",
            "--plt=all", f"--skip-funcs={BEFORE_MAPPING}")
        # Left out of the page cache, it is read back as Mapping.cpp asks.
        options.tuned.unlink(missing_ok=True)
        run("install", work / "tuned", options.tuned)
        run("dd", f"of={options.tuned}", "oflag=nocache", "conv=notrunc,fdatasync", "count=0")


if __name__ == "__main__":
    main()
