"""What each intrinsic computes under QEMU, at -O0 and -O2."""
import collections
import pathlib
import re
import tempfile

from Differential.calls import Call, smallest_caller
from Differential.report import Difference
from Support.run import run

DRIVER = pathlib.Path(__file__).parent / "Inputs/driver.c"
CANNOT_RUN = "illegal instruction"
SLOT_BYTES = 256  # As in the driver.
LEVELS = ("-O2", "-O0")


def input_kind(intrinsic, kind):
    """The letter that tells the driver how to fill an argument."""
    name = intrinsic.name
    takes_pointer = any("*" in each for each in intrinsic.parameters)
    has_bases = not takes_pointer and re.search(r"gather|scatter", name)
    if "*" in kind:
        return "p"
    if kind == "svbool_t":
        # Inactive lanes of an _x form may hold anything.
        return "t" if name.endswith("_x") else "b"
    if kind == "bool":
        return "1"
    if element := re.match(r"(?:sv)?(bfloat16|float16|float32|float64)", kind):
        return {"bfloat16": "B", "float16": "H", "float32": "F", "float64": "D"}[element[1]]
    if name.startswith("sv") and (takes_pointer or has_bases):
        first_vector = next((each for each in intrinsic.parameters
                             if re.match(r"svu?int", each)), None)
        if kind == "int64_t":
            return "o"
        if kind == first_vector and re.search(r"gather|scatter", name):
            return {(True, True): "A", (True, False): "a", (False, True): "o",
                    (False, False): "i"}[bool(has_bases), "64" in kind]
    return "r"


def runner(call):
    """A function that calls with arguments from memory, and its row in the driver's table."""
    intrinsic = call.intrinsic
    caller = smallest_caller(intrinsic)
    statement = call.text(lambda index, kind: f"*({kind} *)(in + {index * SLOT_BYTES})")
    if intrinsic.returns != "void":
        statement = f"*({intrinsic.returns} *)out = {statement}"
    kinds = "".join(input_kind(intrinsic, kind) for kind in intrinsic.parameters)
    return (f"{caller.declare('void FUNCTION(char *in, char *out)')} {{ {statement}; }} "
            '__attribute__((section("cases"), used)) '
            "static const struct { void *code; const char *name, *kinds; long streaming, za; } "
            f'FUNCTION_row = {{(void *)FUNCTION, "FUNCTION", "{kinds}", '
            f"{int(caller.mode == 'streaming')}, {int(bool(caller.state))}}};")


def execute(compiler, level, functions, lengths, seed):
    """For each function, its checksums at each vector length."""
    def answer(new):
        named = {f"case{index}_": text for index, text in enumerate(new)}
        objects, failures = compiler.build([level, "-c"], named)
        found = {name: [f"no code: {failures[name]}"] * len(lengths) if name in failures else []
                 for name in named}
        with tempfile.TemporaryDirectory() as folder:
            paths = [pathlib.Path(folder, f"{index}.o") for index in range(len(objects))]
            for path, content in zip(paths, objects):
                path.write_bytes(content)
            program = pathlib.Path(folder, "cases")
            run(["clang-22", "--target=aarch64-linux-gnu", "-O2", "-static", "-fuse-ld=lld", DRIVER,
                 *paths, "-o", program])
            for bits in lengths:
                cpu = (f"max,sve-default-vector-length={bits // 8},"
                       f"sme-default-vector-length={bits // 8}")
                output = run(["qemu-aarch64", "-cpu", cpu, program, seed])
                for name, checksum in (line.split(" ", 1) for line in output.splitlines()):
                    found[name].append(checksum)
        return list(found.values())
    return compiler.memo.ask((compiler.header, level, lengths, seed, DRIVER.read_text()),
                             functions, answer)


def check_results(sweep):
    header = sweep.stock.header
    lengths = (128,) if header in ("arm_neon.h", "arm_fp16.h") else (128, 512)
    # The assembly check covers every constant; here the last and one in between will do.
    calls = [Call(each, constants) for each in sweep.sample
             if not each.is_external and not each.name.startswith("svundef")
             for lists in [sweep.constants[each]]
             for constants in dict.fromkeys([lists[len(lists) // 3], lists[-1]])]
    skipped, found, optimised = set(), {}, {}
    for level in LEVELS:
        expected = dict(zip(calls, execute(sweep.stock, level, list(map(runner, calls)), lengths,
                                           sweep.options.seed)))
        skipped |= {call.intrinsic for call in calls if set(expected[call]) == {CANNOT_RUN}}
        calls = [call for call in calls if call.intrinsic not in skipped]
        actual = execute(sweep.lanes, level, list(map(runner, calls)), lengths, sweep.options.seed)
        for call, answers in zip(calls, actual):
            # Which of two NaNs a fused product keeps depends on the level, in stock Clang too.
            if answers == optimised.setdefault(call, expected[call]) != expected[call]:
                continue
            for bits, theirs, ours in zip(lengths, expected[call], answers, strict=True):
                if theirs != ours or theirs == "bad address":
                    kind = "compile" if ours.startswith("no code") else "result"
                    found.setdefault((kind, call.intrinsic.name),
                                     f"{call} at {level}, {bits} bits: {ours}, not {theirs}")
    yield from (Difference(*key, detail) for key, detail in found.items())
    by_feature = collections.Counter("+".join(smallest_caller(each).features) for each in skipped)
    sweep.count("intrinsics run", len({call.intrinsic for call in calls}))
    sweep.count("beyond QEMU", ", ".join(f"{count} {features}" for features, count
                                         in by_feature.most_common()) or 0)
