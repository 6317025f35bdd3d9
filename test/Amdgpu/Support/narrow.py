"""No range is too narrow: LLVM's assembler has no encoding for the values just outside it."""

import re
import sys

from Support.run import attempt

from . import catalog
from .compiler import ASSEMBLER_REFUSES, GpuCompiler

# The assembler takes more than the instruction reads, as "builtin parameter".
WIDER_IN_THE_ASSEMBLER = re.compile(
    r"s_(sleep|setprio|wait_\w+cnt) \w+"  # A few low bits of a 16-bit field.
    r"|image_\w+_f16_\w+ dmask")  # Its register has room for a channel that the type lacks.
# Instructions around the builtin's own, whose numbers may match by chance.
BYSTANDER = re.compile(r"(s_nop|s_clause|[sv]_mov\w*(?<!dpp)) ")
NUMBER = re.compile(r"(?<![\w\[.])(-?(?:0x[0-9a-f]+|\d+))(?![\w\].:])")


def with_hole(code_by_value):
    """The instruction that shows each value as a number, with {} in its place, if one does."""
    def candidates(value, code):
        for line in code.splitlines():
            for found in NUMBER.finditer(line):
                if int(found[1], 0) == value:
                    yield (line[:found.start()] + "{}" + line[found.end():]).strip()
    shared = set.intersection(*(set(candidates(*pair)) for pair in code_by_value.items()))
    return min((line for line in shared if not BYSTANDER.match(line)), default=None)


def encodings(compiler, lines):
    """The bytes of each line, or None where the assembler refuses it."""
    result = attempt([*compiler.assembler, "-show-encoding"], "\n".join(lines))
    refused = {int(line) - 1 for line in re.findall(r"<stdin>:(\d+):\d+: error", result.stderr)}
    found = iter(re.findall(r"encoding: \[(.*)\]", result.stdout))
    return [None if index in refused else next(found) for index in range(len(lines))]


def encodable(compiler, trials):
    """Of pairs of an instruction with a hole and a value, those that the assembler encodes.

    It truncates some values without a word, which shows as the bytes of a smaller one.
    """
    def truncations(value):
        return {value % (1 << bits) for bits in range(value.bit_length())}
    pairs = list({(hole, each) for hole, value in trials for each in {value} | truncations(value)})
    found = dict(zip(pairs, encodings(compiler, [hole.replace("{}", str(value))
                                                 for hole, value in pairs])))
    return {(hole, value) for hole, value in trials if found[hole, value]
            and all(found[hole, value] != found[hole, each] for each in truncations(value))}


def main():
    compiler = GpuCompiler(sys.argv[1])
    builtins = compiler.available([builtin for builtin in catalog.load() if builtin.immediates])
    builtins = catalog.one_of_each(
        builtins, lambda b: (*b.immediates, not re.search("image|buffer", b.name) and b.name), 0)
    compiler.learn_values(builtins)
    probes = {}
    for builtin in builtins:
        for parameter in builtin.immediates:
            allowed = compiler.values(parameter)
            # Zero tends to be left out of the text.
            values = [value for value in allowed.telling() if not allowed.strings and value > 0]
            if len(values) > 1:
                probes[builtin, parameter] = {value: compiler.varied(builtin, parameter, value)
                                              for value in (min(values), max(values))}
    code, failures = compiler.assembly([call for each in probes.values() for call in each.values()])
    problems = [f"{call}: {reason}" for call, reason in failures.items()]
    inside, outside = {}, {}
    for (builtin, parameter), calls in probes.items():
        subject = f"{builtin.name} {parameter.name}"
        hole = with_hole({value: code.get(call, "") for value, call in calls.items()})
        if hole and not WIDER_IN_THE_ASSEMBLER.fullmatch(subject) and not (
                compiler.gpu.startswith("gfx9") and ASSEMBLER_REFUSES.search(hole)):
            inside[hole, max(calls)] = subject
            outside.update(((hole, value), subject)
                           for value in compiler.values(parameter).just_outside() if value > 0)
    # Had a range stopped short of its last value, that would be found.
    missed = set(inside) - encodable(compiler, inside)
    assert inside and not missed, missed
    problems += [f"{outside[hole, value]} may not be {value}, yet the assembler takes it in: {hole}"
                 for hole, value in encodable(compiler, outside)]
    catalog.finish(problems,
                   f"{compiler.target}: {len(outside)} values beside {len(inside)} ranges")


if __name__ == "__main__":
    main()
