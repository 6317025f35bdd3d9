"""Builds NEON code for the host through SIMDe and with Lanes, and times both."""
import statistics
import subprocess
import sys
from pathlib import Path

from timing import race

INPUTS = Path(__file__).resolve().parent / "inputs"


class Sides:
    def __init__(self, build: Path, march: str) -> None:
        flags = ["-O2", f"-march={march}", "-falign-loops=64", "-w", f"-I{INPUTS}"]
        self.compilers = {
            "SIMDe": ["clang-22", "-DWITH_SIMDE", *flags],
            "Lanes": [str(build / "bin/lanes-clang"),
                      "-fplugin-arg-lanes-arm=armv8.6-a+crypto+sha3", *flags]}

    def link(self, sources: list[Path], folder: Path) -> list[Path]:
        for side, compiler in self.compilers.items():
            subprocess.run([*compiler, *sources, "-lm", "-o", folder / side], check=True)
        return [folder / side for side in self.compilers]


def best_times(programs: list[Path], runs: int, must_agree: bool) -> dict[str, list[float]]:
    """The programs take turns. Each prints lines of a name, a time and a checksum."""
    times: dict[str, list[float]] = {}
    checksums: dict[str, str] = {}
    for _ in range(runs):
        for side, program in enumerate(programs):
            for line in subprocess.check_output([program], text=True).splitlines():
                name, time, checksum = line.rsplit(maxsplit=2)
                if must_agree and checksums.setdefault(name, checksum) != checksum:
                    sys.exit(f"the two builds of {name} give different results")
                best = times.setdefault(name, [float("inf")] * len(programs))
                best[side] = min(best[side], float(time))
    return times


def report_neon_kernels(build: Path, scratch: Path) -> None:
    """No meaning is tuned on these kernels: neon_families.py is for that."""
    sides = Sides(build, "x86-64-v3")
    kernels = sorted((INPUTS / "neon_kernels").glob("*.c"))
    programs = sides.link([INPUTS / "neon_kernels.c", *kernels], scratch)
    times = best_times(programs, runs=5, must_agree=True)
    print("NEON on x86-64-v3    SIMDe, ns  Lanes, ns  speed-up    compiling, ms: SIMDe  Lanes")
    ratios = []
    for kernel in kernels:
        simde, lanes = times[kernel.stem]
        slow, quick = race({side: [*command, "-c", str(kernel), "-o", str(scratch / "out")]
                            for side, command in sides.compilers.items()}, 3).values()
        ratios.append((simde / lanes, slow / quick))
        print(f"  {kernel.stem:<18}{simde:10.0f}{lanes:11.0f}{simde / lanes:9.2f}x"
              f"{slow:24.0f}{quick:7.1f}{slow / quick:7.1f}x", flush=True)
    running, compiling = map(statistics.geometric_mean, zip(*ratios))
    print(f"  geometric mean{running:34.2f}x{compiling:38.1f}x")
