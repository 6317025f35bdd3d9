"""usage: code.py BUILD SCRATCH KIND [--full]. Compares objects and messages of plain code."""
import itertools
import shutil
import sys
from pathlib import Path

from compilers import Compilers
from Support.run import run
from Support.seeds import seeded

MODES = ["-O0 -g", "-O2", "-O1 -fprofile-instr-generate -fcoverage-mapping"]
TARGETS = ["--target=aarch64-linux-gnu", ""]
C = ["c89", "gnu89", "c99", "c11", "gnu17", "c23"]
CXX = ["c++98", "c++11", "c++14", "gnu++17", "c++20", "c++23"]


def standards(source, names):
    return [f"-std={name} -Wall -Wextra -pedantic $IN/{source}" for name in names]


def random_programs(folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    headers = Path(shutil.which("csmith")).resolve().parents[1] / "include/csmith"
    for seed in seeded("csmith").sample(range(1 << 30), count):
        source = folder / f"csmith{seed}.c"
        source.write_text(run(["csmith", "--seed", seed, "--max-funcs", 4], cwd=folder))
        yield f"-Wall -isystem {headers} {source}"


def main(build, scratch, kind, extent=""):
    is_full = extent == "--full"
    jobs = {"c": lambda: standards("language.c", C) + standards("headers.c", C[2:5]),
            "c++": lambda: standards("language.cpp", CXX) + standards("headers.cpp", ["c++17"]),
            "csmith": lambda: random_programs(Path(scratch, "sources"), 20 if is_full else 3)}[kind]
    compilers = Compilers(build, Path(scratch, "run"))
    every = list(itertools.product(TARGETS, MODES))
    # A sample gives each job the next two settings, so that all of them come up.
    turns = itertools.cycle(seeded("modes").sample(every, len(every)))
    for job in jobs():
        for target, mode in every if is_full else [next(turns), next(turns)]:
            compilers.compare(f"$CC {target} {mode} {job} -c -o out.o", "status=0.*out.o=.ELF")
    if kind != "csmith":
        for target in TARGETS:
            compilers.compare(f"$CC {target} -x {kind} -ferror-limit=0 -c $IN/mistakes.c",
                              "poisoned.*__builtin_popcont")
    compilers.finish()


main(*sys.argv[1:])
