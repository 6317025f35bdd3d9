"""Holds each sanitizer to the bytes that each Arm load and store touches under QEMU.

By default one member of each family is checked by one sanitizer; --full checks every intrinsic by
all of them. The seed picks the vector lengths, and which half is built at -O0 and which at -O2.
"""
import argparse
import collections
import pathlib
import re
import shlex
import sys
import tempfile

sys.path[0] = str(pathlib.Path(__file__).resolve().parents[1])
sys.dont_write_bytecode = True

from Differential import stock  # noqa: E402
from Sanitizers.cases import Case, memory_intrinsics  # noqa: E402
from Support.run import attempt, run  # noqa: E402
from Support.seeds import SEED, seeded  # noqa: E402

INPUTS = pathlib.Path(__file__).resolve().parent / "Inputs"
FLAGS = ["--target=aarch64-linux-gnu", "-fno-strict-aliasing", "-fno-pic", "-w", f"-I{INPUTS}"]
HEADERS = ["#include <arm_neon.h>", "#include <arm_sme.h>", '#include "cases.h"']
# MSan's own shadow lies beyond the addresses that QEMU has on most hosts.
SHADOW_MASK = 1 << 44
SHADOW = ["-mllvm", "-msan-shadow-base=0", "-mllvm", f"-msan-xor-mask={SHADOW_MASK}"]
JUDGES = {"address": [INPUTS / "edges.c", "-lasan"],
          "hwaddress": [INPUTS / "edges.c", "-DTAGS", "-lhwasan"],
          "thread": [INPUTS / "thread.c"],
          "memory": [INPUTS / "memory.c", f"-DSHADOW_MASK={SHADOW_MASK}"]}


class Sweep:
    def __init__(self, options, folder):
        self.options, self.folder = options, pathlib.Path(folder)
        self.random = seeded("sanitizers")
        self.driver = self.compile("driver", ["lanes-clang", "-O2"], ['#include "driver.c"'])

    def compile(self, name, command, lines):
        path = self.folder / f"{name}.o"
        run([*command, *FLAGS, "-xc", "-c", "-", "-o", path], "\n".join(lines))
        return path

    def plain(self, cases):
        """The oracle, and the table."""
        return self.compile("plain", ["lanes-clang", "-O1"],
                            HEADERS + [each.function("plain") + each.row() for each in cases])

    def verdicts(self, sanitizer, cases, plain):
        command = [*shlex.split(self.options.compiler), f"-fsanitize={sanitizer}",
                   "-fsanitize-recover=all", *SHADOW]
        shuffled = self.random.sample(cases, len(cases))
        checked = [self.compile(level, [*command, f"-{level}"],
                                HEADERS + [each.function("checked") for each in shuffled[half::2]])
                   for half, level in enumerate(["O0", "O2"])]
        program = self.folder / "cases"
        run(["lanes-clang", *FLAGS, "-O2", "-no-pie", "-fuse-ld=lld", self.driver, plain, *checked,
             *JUDGES[sanitizer], "-o", program])
        cpu = ("max,pauth=off,sme_fa64=off,"
               f"sve-default-vector-length={self.random.choice([32, 64])},"
               f"sme-default-vector-length={self.random.choice([16, 32])}")
        done = attempt([self.options.qemu, "-L", "/usr/aarch64-linux-gnu", "-cpu", cpu, program,
                        SEED])
        found = dict(line.split(" ", 1) for line in done.stdout.splitlines())
        if len(found) < len(cases):
            raise SystemExit(f"{sanitizer} stops at {cases[len(found)].name}, with status "
                             f"{done.returncode}:\n{done.stderr[-2000:]}")
        return found


def plan(intrinsics, is_full):
    """Groups of cases, each with its sanitizers."""
    random = seeded("plan")
    cases = [Case.draw(each, random) for each in random.sample(intrinsics, len(intrinsics))]
    if is_full:
        return [(cases, list(JUDGES))]
    sample = list({stock.stem(each.name): each for each in cases}.values())
    return [(sample[index::len(JUDGES)], [name]) for index, name in enumerate(JUDGES)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--only", default="", metavar="REGEX", help="of the intrinsics' names")
    parser.add_argument("--sanitizers", nargs="+", default=JUDGES, choices=JUDGES)
    parser.add_argument("--compiler", default="lanes-clang", metavar="COMMAND")
    parser.add_argument("--qemu", default="qemu-aarch64")
    options = parser.parse_args()
    intrinsics = [each for each in memory_intrinsics() if re.search(options.only, each.name)]
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        sweep = Sweep(options, folder)
        for cases, sanitizers in plan(intrinsics, options.full):
            plain = sweep.plain(cases)
            for sanitizer in [each for each in sanitizers if each in options.sanitizers]:
                names = collections.defaultdict(list)
                for name, verdict in sweep.verdicts(sanitizer, cases, plain).items():
                    names[verdict].append(name)
                right, skipped = names.pop("ok", []), names.pop("cannot run", [])
                print(f"{sanitizer}: {len(right)} right, {len(skipped)} beyond this QEMU")
                for verdict, wrong in names.items():
                    print(f"  {len(wrong)} wrong: {verdict}: {' '.join(sorted(wrong)[:20])}")
                failed |= bool(names) or not right
    return failed


if __name__ == "__main__":
    sys.exit(main())
