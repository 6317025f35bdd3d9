#!/usr/bin/python3
"""Lays out the compiler's code by a profile of the files in this folder.

llvm-bolt cannot instrument a static program, so the profile comes from a twin: the same objects
linked with a shared C library.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

INPUTS = Path(__file__).resolve().parent
ARM = "--target=aarch64-linux-gnu"
GPU = "--target=amdgcn-amd-amdhsa -cl-std=CL2.0 -O2 -w"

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
          f"kernels.cl {GPU} -mcpu=gfx1100 -c"]),
    (1, [f"templates.cpp {ARM} -O2 -std=c++17 -c",
         f"templates.cpp {ARM} -O0 -g -std=c++20 -Wall -c",
         f"templates.cpp {ARM} -E",
         f"scalar.c {ARM} -O3 -g -c -idirafter /usr/include",
         "scalar.c -O2 -c",
         "scalar.c -O0 -g -c",
         f"neon.c {ARM} -O0 -g -c",
         f"neon.c {ARM} -O3 -ffast-math -mcpu=neoverse-n1 -S",
         f"kernels.cl {GPU} -mcpu=gfx1030 -nogpulib -c",
         f"kernels.cl {GPU} -mcpu=gfx90a -c"]),
]

# These run before the laid-out code is mapped, so they stay out of it.
BEFORE_MAPPING = "_start,__wrap___cxa_atexit.*,.*mapProgram.*"

# Instrumenting takes memory by the megabyte of code, and the training barely reaches these.
UNTRAINED = ("^_Z.*(OMP|SemaOpenMP|CGOpenMP|OpenACC|HLSL|CGObjC|6interp|Interp(?!osition|rocedur)|"
             "RecursiveASTVisitor|AST(Stmt|Decl|Record)?(Reader|Writer)|LLParser|Dumper|"
             "itanium_demangle|printPretty)")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}failed: {' '.join(map(str, command))}")
    return done.stdout


def trained_functions(tools: Path, program: Path) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for line in run(tools / "llvm-nm", "--defined-only", program).splitlines():
        _, kind, name = line.split(maxsplit=2)
        if kind in "tTW" and not re.search(UNTRAINED, name):
            # llvm-bolt numbers the local functions that share a name.
            seen[name] += kind == "t"
            yield f"{name}/{seen[name]}" if kind == "t" else name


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


def train(tools: Path, counting: Path, work: Path) -> None:
    order: dict[str, None] = {"main": None}  # Mapping.cpp finds the rest by it.
    with (work / "weighted").open("w") as weighted, ThreadPoolExecutor(2) as pool:
        for weight, jobs in STAGES:
            def compile_one(job: str) -> None:
                source, *flags = job.split()
                with tempfile.TemporaryDirectory() as scratch:
                    run("env", f"PWD={scratch}", counting, *flags, INPUTS / source,
                        "-o", f"{scratch}/out", cwd=Path(scratch))
            list(pool.map(compile_one, jobs))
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
    options = parser.parse_args()
    bolt = options.tools / "llvm-bolt"
    counting = options.twin.with_name("lanes-clang")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        print("Tuning 1/3: instrumenting", flush=True)
        (work / "trained").write_text("\n".join(trained_functions(options.tools, options.twin)))
        run(bolt, options.twin, "-o", counting, "--instrument",
            f"--funcs-file-no-regex={work}/trained",
            f"--instrumentation-file={work}/profile", "--instrumentation-file-append-pid")
        print("Tuning 2/3: training", flush=True)
        train(options.tools, counting, work)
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
