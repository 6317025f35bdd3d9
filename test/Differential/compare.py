"""Compares the Arm intrinsics of Lanes with those of stock Clang.

Names, prototypes and macros are always checked in full. Without --full or --only, the other
checks take one seeded member of each family, and every name that has an exception.
"""
import argparse
import functools
import pathlib
import random
import re
import shlex
import sys

sys.path[0] = str(pathlib.Path(__file__).resolve().parents[1])
sys.dont_write_bytecode = True

from Differential import (assembly, declarations, features, immediates, report,  # noqa: E402
                          results, stock)
from Differential.compiler import ArmCompiler  # noqa: E402
from Support.seeds import SEED  # noqa: E402

HERE = pathlib.Path(__file__).resolve().parent
CHECKS = {"names": declarations.check_names, "extras": declarations.check_extras,
          "prototypes": declarations.check_prototypes, "macros": declarations.check_macros,
          "immediates": immediates.check_immediates, "features": features.check_features,
          "assembly": assembly.check_assembly, "results": results.check_results}
MOST_DIFFERING_CODE = 0.01


class Sweep:
    """The intrinsics of one header, and what several checks need to know about them."""

    def __init__(self, header, options, exceptions):
        self.options = options
        self.exceptions = exceptions
        self.stock = ArmCompiler(["clang-22"], header, options.cache)
        self.lanes = ArmCompiler(
            [str(options.build / "bin/lanes-clang"), *shlex.split(options.flags)], header)
        self.images = [*options.build.glob("include/lanes/*.lanes"),
                       *map(pathlib.Path, re.findall(r"-pack=(\S+)", options.flags))]
        self.intrinsics, = self.stock.memo.ask(
            pathlib.Path(stock.__file__).read_text(), [header],
            lambda _: [stock.read_intrinsics(header)])
        self.selected = [each for each in self.intrinsics if self.wants(each.name)]
        self.counts = {}

    def wants(self, name):
        options = self.options
        return (re.search(options.only or "", name)
                and not (options.skip and re.search(options.skip, name))
                and (not options.names or name in options.names))

    def count(self, what, number):
        self.counts[what] = number

    def names(self):
        return sorted({name for each in self.selected for name in each.spellings})

    @functools.cached_property
    def declared(self):
        return declarations.declared_names(self.lanes, self.names())

    @functools.cached_property
    def present(self):
        return [each for each in self.selected if each.name in self.declared]

    @functools.cached_property
    def wrong_prototypes(self):
        return list(declarations.prototype_errors(self))

    def has_exception(self, name, kind=None):
        return any(each.covers(name) for each in self.exceptions if kind in (None, each.kind))

    @functools.cached_property
    def sample(self):
        """The intrinsics to call. A wrong prototype is reported once, not by every check."""
        broken = {each for each, _ in self.wrong_prototypes
                  if not self.has_exception(each.name, "prototype")}
        usable = [each for each in self.present if each not in broken]
        if self.options.full or self.options.only and not self.options.sample:
            return usable
        shuffled = random.Random(self.options.seed).sample(usable, len(usable))
        chosen = set({stock.stem(each.name): each for each in shuffled}.values())
        return [each for each in usable if each in chosen or self.has_exception(each.name)]

    @functools.cached_property
    def verdicts(self):
        return immediates.survey(self.stock, self.sample)

    @functools.cached_property
    def constants(self):
        return {each: immediates.constants_to_call(self, each) for each in self.sample}


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("headers", nargs="+", choices=stock.HEADERS)
    add("--build", type=pathlib.Path, default=HERE.parents[1] / "build")
    add("--checks", type=lambda text: text.split(","), default=list(CHECKS),
        help="some of " + ",".join(CHECKS))
    add("--only", metavar="REGEX", help="take all the full names that match")
    add("--skip", metavar="REGEX", help="leave out the full names that match")
    add("--names", metavar="FILE", type=lambda path: set(pathlib.Path(path).read_text().split()),
        help="keep to the full names in a file")
    add("--full", action="store_true", help="call every intrinsic")
    add("--sample", action="store_true", help="take a sample even with --only")
    add("--seed", type=int, default=SEED)
    add("--cache", metavar="FOLDER", help="keep the answers of stock Clang here")
    add("--flags", default="", help="more flags for lanes-clang")
    add("--exceptions", type=pathlib.Path, nargs="*",
        default=sorted(HERE.glob("*-exceptions.txt")))
    add("--show", type=int, default=12, metavar="N", help="examples for each kind of difference")
    add("--ir", action="store_true", help="show differing code as IR")
    options = parser.parse_args()
    if unknown := set(options.checks) - set(CHECKS):
        parser.error(f"unknown checks: {', '.join(unknown)}")
    return options


def stale_exceptions(sweeps, differences, options):
    """An exception is stale when its names were all checked and none of them differs."""
    names = {name: sweep.wants(each.name) for sweep in sweeps for each in sweep.intrinsics
             for name in each.spellings}
    sees_everything = (set(options.headers) == set(stock.HEADERS)
                       and not (options.only or options.skip or options.names))
    for excuse in sweeps[0].exceptions:
        checked = [is_wanted for name, is_wanted in names.items() if excuse.covers(name)]
        if not checked:
            is_due = sees_everything and ("extras" in options.checks or excuse.kind != "extra")
        else:
            # Seeded inputs may miss the values on which a result differs.
            is_due = (all(checked) and excuse.kind != "result"
                      and report.EXCUSABLE[excuse.kind] in options.checks)
        if is_due and not any(each.kind == excuse.kind and excuse.covers(each.name)
                              for each in differences):
            yield f"{excuse.place}: stale exception: {excuse.kind} {excuse.pattern.pattern}"


def main():
    options = parse_options()
    exceptions = report.read_exceptions(options.exceptions)
    sweeps = [Sweep(stock.HEADERS[name], options, exceptions) for name in options.headers]
    everything, faults = [], []
    for sweep in sweeps:
        header = sweep.stock.header
        differences = [each for check in options.checks for each in CHECKS[check](sweep)]
        unexcused = [each for each in differences if not sweep.has_exception(each.name, each.kind)]
        print(f"{header}: {len(sweep.selected)} intrinsics; "
              + "".join(f"{what}: {number}; " for what, number in sweep.counts.items())
              + f"excused differences: {len(differences) - len(unexcused)}")
        report.show(unexcused, options.show)
        if unexcused:
            faults.append(f"{header} differs from stock Clang's")
        everything += differences
    faults += stale_exceptions(sweeps, everything, options)
    differing = len({each.name for each in everything if each.kind == "code"})
    if differing > MOST_DIFFERING_CODE * sum(len(sweep.intrinsics) for sweep in sweeps):
        faults.append(f"{differing} intrinsics differ in code, which is over 1%")
    print(*(f"FAIL {fault}" for fault in faults) if faults else ["PASS"], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
