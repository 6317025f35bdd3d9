"""Compares what a compiler's AArch64 code gives under QEMU with the meanings.

By default the compiler is lanes-clang at -O2, on operands that LLVM can fold: two foldings of one
member of each family, or with --full all of every member's. With --gcc the operands are unknown and
the compiler is GCC.
"""
import collections
import pathlib
import random
import sys

sys.path[0] = str(pathlib.Path(__file__).resolve().parents[1])
sys.dont_write_bytecode = True

from Meanings import cases, compare, folding, machines  # noqa: E402
from Support.compiler import Failure  # noqa: E402
from Support.seeds import seeded  # noqa: E402


def choose(sweep, bits, draw: random.Random):
    options = sweep.options
    families = collections.defaultdict(list)
    for each in draw.sample(sweep.intrinsics, len(sweep.intrinsics)):
        families[cases.family(each.name)].append(each)
    is_whole = options.cover != "sample"
    groups = [members if is_whole else members[:1] for members in families.values()]
    calls = sweep.calls([each for members in groups for each in members])
    for member, its_calls in calls.items():
        plain = cases.Case(draw.choice(its_calls), bits)
        if options.gcc:
            yield plain
            continue
        ways = folding.foldings(plain, draw)
        for given in dict.fromkeys(ways if is_whole else draw.sample(ways, min(len(ways), 2))):
            yield folding.FoldedCase(draw.choice(its_calls), bits, given)


def check(sweep, bits):
    options = sweep.options
    chosen = list(choose(sweep, bits, seeded("folding", options.seed)))
    if options.gcc:
        tested = machines.Gcc(sweep.header, options.qemu, bits, options.seed, sweep.stock.memo)
    else:
        tested = machines.Arm([*(["clang-22"] if options.stock else sweep.lanes), "-O2"],
                              sweep.header, options.qemu, bits, options.seed, sweep.stock.memo)
    plainest = machines.Configuration("O0", "x86-64", bits)
    meanings = machines.Host(sweep.lanes, sweep.header, plainest, options.seed, sweep.stock.memo)
    tested.most_rounds = meanings.most_rounds = 256 if options.gcc else 12
    runnable, wrong = {}, []
    for case, found in zip(chosen, machines.Machine.checksums(tested, chosen)):
        if found == machines.CANNOT_RUN or isinstance(found, Failure) and options.gcc:
            sweep.beyond_qemu.add(case.call.intrinsic)
        elif isinstance(found, Failure):
            sweep.found["compile"].setdefault(case.name, f"{case}: {found}")
        else:
            runnable[case] = found
    for (case, found), meant in zip(runnable.items(), meanings.checksums(list(runnable))):
        if found == meant != "crash":
            sweep.agreed.add(case.name)
        elif isinstance(meant, Failure):
            sweep.found["no meaning"].setdefault(case.name, f"{case}: {meant}")
        elif not (options.gcc and compare.is_excused(case.name, "result", "gcc")):
            if sweep.found["result"].setdefault(case.name, str(case)) == str(case):
                wrong.append(case)
    sweep.explain(wrong, meanings, tested)
    print(f"{sweep.header} at {bits} bits: {len(runnable)} calls")


def main():
    options = compare.parse_options(__doc__, [("--gcc", "test GCC"),
                                              ("--stock", "test stock Clang, which fails")])
    return compare.check_headers(options, lambda sweep, lengths: check(sweep, lengths[0]))


if __name__ == "__main__":
    sys.exit(main())
