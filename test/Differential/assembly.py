"""The -O2 assembly of a function that makes one call."""
import functools
import itertools

from Differential.calls import Call
from Differential.report import Difference
from Support.compiler import Failure

SHOWN_LINES = 14


def length(lines):
    return sum(not line.startswith(".") for line in lines)


def side_by_side(theirs, ours):
    rows = [("stock", "Lanes"), *itertools.zip_longest(theirs, ours, fillvalue="")][:SHOWN_LINES]
    width = max(len(left) for left, _ in rows)
    return "".join(f"\n    {left:{width}} {' ' if left == right else '|'} {right}"
                   for left, right in rows)


def explain(sweep, call, theirs, ours):
    if not sweep.options.ir:
        return f"{call}{side_by_side(theirs, ours)}"
    return str(call) + "".join(
        f"\n    {label}: {line}" for label, compiler in (("stock", sweep.stock),
                                                         ("Lanes", sweep.lanes))
        for line in compiler.code([call.function()], as_ir=True)[0][:SHOWN_LINES])


def check_assembly(sweep):
    calls = [Call(each, constants, name) for each in sweep.sample
             for constants in sweep.constants[each] for name in each.spellings]
    # In stock Clang both spellings are aliases of one builtin.
    expected = sweep.stock.code([Call(call.intrinsic, call.constants).function() for call in calls])
    actual = sweep.lanes.code([call.function() for call in calls])
    found = {}
    for call, theirs, ours in zip(calls, expected, actual):
        if isinstance(ours, Failure):
            kind, detail = "compile", f"{call}: {ours}"
        elif isinstance(theirs, Failure):
            kind, detail = "stock-fails", f"{call}: {theirs}"
        elif theirs != ours:
            kind = "longer" if length(ours) > length(theirs) else "code"
            detail = functools.partial(explain, sweep, call, theirs, ours)
        else:
            continue
        found.setdefault((kind, call.intrinsic.name), detail)
    yield from (Difference(*key, detail) for key, detail in found.items())
    sweep.count("functions compared", len(calls))
