#!/usr/bin/env python3
"""Times kernels built on <lanes/spmd.h> against Clang's masked builtins, and against AVX2."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

INPUTS = Path(__file__).parent / "inputs"


def measure(programs: list[Path], runs: int) -> dict[tuple[str, str], list[float]]:
    """Gives each program's best time for each kernel. The programs take turns."""
    times: dict[tuple[str, str], list[float]] = {}
    checksums: dict[str, str] = {}
    for _ in range(runs):
        for side, program in enumerate(programs):
            for line in subprocess.check_output([program], text=True).splitlines():
                name, indices, time, checksum = line.split()
                if checksums.setdefault(name, checksum) != checksum:
                    sys.exit(f"the two builds of {name} give different results")
                best = times.setdefault((name, indices), [float("inf")] * len(programs))
                best[side] = min(best[side], float(time))
    return times


def compare(source: str, lanes: Path, march: str, runs: int) -> dict[tuple[str, str], list[float]]:
    """The times of the source as stock Clang builds it, and as Lanes does with WITH_LANES."""
    compilers = {"stock": ["clang-22"], "lanes": [str(lanes), "-DWITH_LANES"]}
    with tempfile.TemporaryDirectory() as folder:
        programs = [Path(folder, side) for side in compilers]
        for compiler, program in zip(compilers.values(), programs):
            subprocess.run([*compiler, "-O2", f"-march={march}", "-falign-loops=64",
                            str(INPUTS / source), "-o", str(program)], check=True)
        return measure(programs, runs)


def report_look_ups(lanes: Path, march: str = "x86-64-v3", runs: int = 5) -> None:
    print("| Kernel | Table | AVX2 by hand (ns) | Lanes (ns) | Ratio |\n|---|---|--:|--:|--:|")
    for (name, table), (hand, ours) in compare("spmd_look_ups.c", lanes, march, runs).items():
        print(f"| `{name}` | {table} | {hand:.0f} | {ours:.0f} | {ours / hand:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--march", default="x86-64-v3")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    job = options.build / "bin/lanes-clang", options.march, options.runs
    print("| Kernel | Indices | Stock (ns) | Lanes (ns) | Speed-up |\n|---|---|--:|--:|--:|")
    for (name, indices), (stock, lanes) in compare("spmd_kernels.c", *job).items():
        print(f"| `{name}` | {indices} | {stock:.0f} | {lanes:.0f} | {stock / lanes:.2f} |")
    print()
    report_look_ups(*job)


if __name__ == "__main__":
    main()
