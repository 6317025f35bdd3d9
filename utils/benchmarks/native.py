"""Builds NEON code for the host through SIMDe and with Lanes, and times both."""
import subprocess
import sys
from pathlib import Path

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
