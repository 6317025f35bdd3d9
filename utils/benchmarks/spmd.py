#!/usr/bin/env python3
"""Times kernels built on <lanes/spmd.h> against the same on Clang's masked builtins."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

KERNELS = Path(__file__).parent / "inputs/spmd_kernels.c"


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--march", default="x86-64-v3")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    compilers = {"stock": ["clang-22"],
                 "lanes": [str(options.build / "bin" / "lanes-clang"), "-DWITH_LANES"]}
    with tempfile.TemporaryDirectory() as folder:
        programs = [Path(folder, side) for side in compilers]
        for compiler, program in zip(compilers.values(), programs):
            subprocess.run([*compiler, "-O2", f"-march={options.march}", "-falign-loops=64",
                            str(KERNELS), "-o", str(program)], check=True)
        times = measure(programs, options.runs)
    print("| Kernel | Indices | Stock (ns) | Lanes (ns) | Speed-up |\n|---|---|--:|--:|--:|")
    for (name, indices), (stock, lanes) in times.items():
        print(f"| `{name}` | {indices} | {stock:.0f} | {lanes:.0f} | {stock / lanes:.2f} |")


if __name__ == "__main__":
    main()
