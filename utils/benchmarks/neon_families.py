#!/usr/bin/env python3
"""Times each NEON intrinsic natively and through SIMDe, and lists the worst first."""

import argparse
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

from native import Sides, best_times

ROOT = Path(__file__).resolve().parents[2]
PROTOTYPE = re.compile(r"^(\w+) (v\w+)\((.*)\)\n((?:  .*\n)+)", re.MULTILINE)
# What only renames bits or lanes, or repeats another form.
SKIPPED = (r"vreinterpret|vcreate|v[sg]et|vdup|vmov_|vmovq_|vcombine|vcopy|_laneq|_high_"
           r"|_p\d+|_mf8|bf16|_fpm|(?<!q)_lane")


def loop(name: str, returns: str, parameters: list[str], notes: str) -> str:
    arguments = []
    for index, parameter in enumerate(parameters):
        kind, label = re.split(r"(?<=[ *])(?=\w+$)", parameter)
        if bounds := re.search(rf"immediate {label}: (\d+)(?: to (\d+))?", notes):
            arguments.append(str(min(3, int(bounds[2] or bounds[1]))))
        elif "*" in kind:
            arguments.append(f"({kind})({'bytes' if 'const' in kind else 'results'} + 64 * i)")
        else:
            is_count = "shl" in name and index == 1
            pool = ("counts" if is_count else re.sub(r"(x\d+)*_t", "s", kind.strip())
                    if kind.startswith("float") else "bytes")
            arguments.append(f"OPERAND({kind}, {pool}, {index})")
    call = f"{name}({', '.join(arguments)})"
    return f"FAMILY({name}, {call if returns == 'void' else f'KEEP({returns}, {call})'})\n"


def loops(build: Path, wanted: str) -> str:
    dump = subprocess.check_output(
        [build / "bin/lanes-tblgen", "--built-in", "--dump", "-I", ROOT / "include",
         ROOT / "include/lanes/Defs/Arm/Neon/Neon.td"], text=True)
    simde = "".join(each.read_text() for each in Path("/usr/include/simde/arm/neon").glob("*.h"))
    shared = set(re.findall(r"#\s*define (v\w+)", simde)) & set(re.findall(r"simde_(v\w+)", simde))
    # The 64-bit form of an operation costs what the 128-bit one does.
    return "".join(
        loop(name, returns, parameters.split(", "), notes)
        for returns, name, parameters, notes in PROTOTYPE.findall(dump)
        if name in shared and "x" in returns + parameters and "f16" not in name
        and name.replace("_", "q_", 1) not in shared
        and re.search(wanted, name) and not re.search(SKIPPED, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--march", default="x86-64-v3")
    parser.add_argument("--only", default="", help="a regular expression for the names")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "families.c")
        source.write_text('#include "neon_families.h"\n' + loops(options.build, options.only))
        programs = Sides(options.build, options.march).link([source], Path(folder))
        times = best_times(programs, runs=3, must_agree=False)
    print("| Intrinsic | SIMDe (ns) | Lanes (ns) | Speed-up |\n|---|--:|--:|--:|")
    for name, (simde, lanes) in sorted(times.items(), key=lambda row: row[1][0] / row[1][1]):
        print(f"| `{name}` | {simde:.2f} | {lanes:.2f} | {simde / lanes:.2f} |")
    mean = statistics.geometric_mean(simde / lanes for simde, lanes in times.values())
    print(f"| Geometric mean of {len(times)} | | | {mean:.2f} |")


if __name__ == "__main__":
    main()
