"""No immediate is silently truncated: its ends and its single bits all give different bytes."""

import re
import sys

from Support.seeds import seeded

from . import catalog
from .compiler import GpuCompiler

# Operands that no instruction holds, as "builtin parameter".
NOT_ENCODED = re.compile(
    r"(sched_\w+|iglp_opt) \w+"  # Hints to the scheduler.
    r"|\w+ (order|scope|spaces|is_volatile|strategy|predicate)"  # These choose the instructions.
    r"|s_waitcnt counters"  # The bits between its fields are padding, which programs often set.
    r"|s_barrier_leave barrier")
# Like a buffer's swizzle bit, this is for the compiler.
VOLATILE = 1 << 31


def variants(compiler, builtin):
    """For each immediate, calls that differ in it alone."""
    for parameter in builtin.immediates:
        if NOT_ENCODED.fullmatch(f"{builtin.name} {parameter.name}"):
            continue
        allowed = compiler.values(parameter)
        values = allowed.telling()
        if parameter.name == "cachepolicy":
            swizzle = 64 if compiler.gpu.startswith("gfx12") else 8
            values = {value & ~(VOLATILE | swizzle) for value in values}
        elif allowed.ends == [-32768, 65535]:
            values = {value & 0xffff for value in values}
        elif parameter.name in ("row_mask", "bank_mask"):
            values = {value & 15 for value in values}
        yield parameter, {value: compiler.varied(builtin, parameter, value) for value in values}


def main():
    compiler = GpuCompiler(sys.argv[1])
    builtins = compiler.available([builtin for builtin in catalog.load() if builtin.immediates])
    builtins = catalog.one_of_each(builtins, lambda b: (b.kind[0], *b.immediates), compiler.target)
    if not catalog.FULL:
        builtins = seeded(compiler.target).sample(builtins, 12)
    compiler.learn_values(builtins)
    groups = [group for builtin in builtins for group in variants(compiler, builtin)]
    code, failures = compiler.machine_code(list({c: 0 for _, g in groups for c in g.values()}))
    problems = [f"{call}: {reason}" for call, reason in failures.items()]
    for parameter, calls in groups:
        by_code = {}
        for value, call in calls.items():
            by_code.setdefault(code.get(call, call), []).append(value)
        problems += [f"{call.builtin.name} is the same with {parameter.name} in {values}"
                     for values in by_code.values() if len(values) > 1]
    catalog.finish(problems, f"{compiler.target}: {len(code)} calls of {len(builtins)} builtins")


if __name__ == "__main__":
    main()
