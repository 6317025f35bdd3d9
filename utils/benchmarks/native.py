"""Builds NEON code for the host through SIMDe and with Lanes, and times both."""
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Sequence

from timing import Command, race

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


def best_times(programs: Sequence[Path | Command], runs: int,
               must_agree: bool) -> dict[str, list[float]]:
    """The programs take turns. Each prints lines of a name, a time and a checksum."""
    times: dict[str, list[float]] = {}
    checksums: dict[str, str] = {}
    for _ in range(runs):
        for side, program in enumerate(programs):
            for line in subprocess.check_output(program, text=True).splitlines():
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


def report_sve_kernels(build: Path, scratch: Path) -> None:
    """No meaning is tuned on these kernels."""
    compiler = [str(build / "bin/lanes-clang"), "-O2", "-fno-strict-aliasing", "-falign-loops=64",
                str(INPUTS / "neon_kernels.c"), str(INPUTS / "sve_kernels.c"), "-lm", "-o"]
    emulated, native = str(scratch / "emulated"), str(scratch / "native")
    subprocess.run([*compiler, emulated, "--target=aarch64-linux-gnu", "-march=armv9-a", "-static"],
                   check=True)
    subprocess.run([*compiler, native, "-march=x86-64-v3", "-fplugin-arg-lanes-arm=armv9-a",
                    "-fplugin-arg-lanes-sve-bits=256"], check=True)
    times = best_times([["qemu-aarch64", "-cpu", "max,sve-default-vector-length=32", emulated],
                        [native]], runs=3, must_agree=True)
    print("SVE at 256 bits on x86-64-v3  QEMU, ns  Lanes, ns  speed-up")
    for name, (qemu, lanes) in times.items():
        print(f"  {name:<26}{qemu:10.0f}{lanes:11.0f}{qemu / lanes:9.1f}x")
    mean = statistics.geometric_mean(qemu / lanes for qemu, lanes in times.values())
    print(f"  geometric mean{mean:42.1f}x")
