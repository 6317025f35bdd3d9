"""Calls the builtins on one GPU: each call gives code that assembles, or a located error."""

import re
import sys

from Support.seeds import seeded

from . import catalog
from .catalog import Call
from .compiler import ASSEMBLER_REFUSES, GpuCompiler
from .instructions import expected_instruction
from .values import first_values

UNAVAILABLE = re.compile(r"; it is available on gfx|^LLVM 22 cannot compile .* for any GPU")


def just_outside(compiler, builtin):
    valid = compiler.at_both_ends(builtin).immediates[0]
    for index, parameter in enumerate(builtin.immediates):
        for value in compiler.values(parameter).just_outside():
            # C turns any other number into one of these.
            if parameter.type != "bool" or value in (0, 1):
                yield parameter, Call(builtin, (valid[:index] + (value,) + valid[index + 1:],))


def check_refusals(compiler, missing):
    calls = [Call(builtin, (first_values(builtin),)) for builtin in missing]
    return [f"{call} gives {error!r}" for call, error in zip(calls, compiler.errors(calls))
            if not UNAVAILABLE.search(error or "")]


def check_ranges(compiler, builtins):
    # Thousands of image and buffer builtins share a few lists of immediates.
    builtins = catalog.one_of_each(
        builtins, lambda b: (*b.immediates, not re.search("image|buffer", b.name) and b.name), 0)
    wrong = [pair for builtin in builtins for pair in just_outside(compiler, builtin)]
    errors = compiler.errors([call for _, call in wrong])
    # A value that another GPU allows is found only once the others are gone.
    rest = [index for index, error in enumerate(errors) if not error]
    for index, error in zip(rest, compiler.errors([wrong[index][1] for index in rest])):
        errors[index] = error
    problems = [f"{call} gives {error!r}" for (parameter, call), error in zip(wrong, errors)
                if f"('{parameter.name}')" not in (error or "")]
    return len(wrong), problems + check_waived(compiler.target, [call for _, call in wrong])


def check_waived(target, calls):
    """Where the user may waive a range, the back end compiles the values outside it."""
    waiving = GpuCompiler(target, flags=["-Wno-error=argument-outside-range"])
    if not catalog.FULL:
        calls = seeded(target).sample(calls, 60)
    code, failures = waiving.machine_code(calls)
    assert code, "no range can be waived"
    return [f"{call}, once waived: {reason}" for call, reason in failures.items()
            if not reason.startswith("argument ")]


def check_code(compiler, builtins):
    calls = [compiler.at_both_ends(builtin) for builtin in builtins]
    code, failures = compiler.assembly(calls)
    unassembled = [call for call in code if ASSEMBLER_REFUSES.search(code[call])]
    failures.update(compiler.machine_code(unassembled)[1])
    problems = [f"{call}: {reason}" for call, reason in failures.items()]
    known = catalog.stock_names()
    for call, text in code.items():
        name = call.builtin.name
        if name not in known and not re.search(expected_instruction(name, compiler.gpu), text):
            found = re.findall(r"(?:image|t?buffer)_.*", text) or text.split("\n\t")
            problems.append(f"{name} gives {found}")
    return problems


def check_objects(compiler, builtins):
    """Mixes the immediates, and leaves the optimiser no chance to fold a bad one away."""
    choose = seeded(compiler.target).choice
    builtins = catalog.one_of_each(builtins, lambda b: b.kind[:2], compiler.target)
    unoptimised = GpuCompiler(compiler.target, flags=["-O0"])
    _, failures = unoptimised.machine_code([compiler.at_random(b, choose) for b in builtins])
    return [f"{call} at -O0: {reason}" for call, reason in failures.items()]


def main():
    compiler = GpuCompiler(sys.argv[1])
    builtins = catalog.sample(catalog.load(), compiler.target)
    present = compiler.available(builtins)
    missing = list(set(builtins) - set(present))
    compiler.learn_values(present)
    outside, problems = check_ranges(compiler, present)
    problems += check_refusals(compiler, missing) + check_code(compiler, present)
    problems += check_objects(compiler, present)
    catalog.finish(problems, f"{compiler.target}: {len(present)} compiled, {len(missing)} refused, "
                             f"{outside} immediates out of range")


if __name__ == "__main__":
    main()
