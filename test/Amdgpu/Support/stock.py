"""Compares Lanes with stock Clang on one GPU, over the builtins that both have."""

import re
import sys

from Support.run import OutOfTime
from Support.seeds import seeded

from . import catalog
from .catalog import Call
from .compiler import GpuCompiler
from .values import first_values

# On a GPU with no 16-bit texels, stock never finishes. The limit is on CPU time.
HANGS = re.compile(r"image_\w+_(v4)?f16_")
SECONDS_FOR_ONE_CALL = 3
# Stock crashes on the first with a divergent value, and on the second always. See repairs.cl.
REPAIRED = {"s_setreg", "fdot2c_f32_bf16"}


def is_added_overload(builtin):
    """Stock's transposing loads take no pointer to _Float16."""
    return re.search("_(load|read)_tr", builtin.name) and "_Float16" in builtin.parameters[0].type


def check_same_code(lanes, stock, builtins):
    calls = [lanes.at_both_ends(builtin) for builtin in builtins]
    ours, our_failures = lanes.assembly(calls)
    theirs, their_failures = stock.assembly(calls)
    return ([f"{call}: {reason}" for call, reason in our_failures.items()]
            + [f"{call}, in stock: {reason}" for call, reason in their_failures.items()]
            + [f"{call} gives\n{ours[call]}where stock gives\n{theirs[call]}"
               for call in ours if call in theirs and ours[call] != theirs[call]])


def check_stock_fails(stock, builtins):
    """Lanes may refuse what stock claims to have only if stock cannot compile it."""
    problems = []
    for builtin in builtins:
        values = tuple(1 if p.name == "dmask" else value
                       for p, value in zip(builtin.immediates, first_values(builtin)))
        try:
            if stock.assembly([Call(builtin, (values,))])[0]:
                problems.append(f"stock compiles {builtin.name}")
        except OutOfTime:
            if not HANGS.match(builtin.name):
                problems.append(f"stock neither compiles nor refuses {builtin.name}")
    return problems


def main():
    target = sys.argv[1]
    lanes, stock = GpuCompiler(target), GpuCompiler(target, "clang-22")
    names = catalog.stock_names() - REPAIRED
    builtins = [builtin for builtin in catalog.load()
                if builtin.name in names and not is_added_overload(builtin)]
    ours = lanes.available(builtins)
    lanes.learn_values(ours)
    # No -mcpu turns this feature on in stock.
    if any(builtin.name.startswith("image_gather4") for builtin in ours):
        stock.command += ["-Xclang", "-target-feature", "-Xclang", "+extended-image-insts"]
    theirs = stock.available(builtins)
    shared = catalog.sample([builtin for builtin in ours if builtin in theirs], target)
    problems = check_same_code(lanes, stock, shared)

    refused = [builtin for builtin in theirs if builtin not in ours]
    tried = catalog.one_of_each(refused, lambda b: re.match("image|.*", b.name)[0], target)
    if not catalog.FULL:
        tried = seeded(target).sample(tried, min(len(tried), 2))
    stock.seconds = SECONDS_FOR_ONE_CALL
    problems += check_stock_fails(stock, tried)
    catalog.finish(problems, f"{target}: {len(shared)} compared; stock fails on {len(tried)} tried "
                             f"of the {len(refused)} that only it claims")


if __name__ == "__main__":
    main()
