"""Checks the intrinsics that are in the ACLE and not in Clang 22.

Stock Clang is no oracle for them and QEMU 7.2 cannot run them. So each is compiled to an object,
and its operands are followed through the disassembly: into the instruction, and out to the caller.
"""
import dataclasses
import re
import sys

from Support.run import attempt, run

COMPILER = [*sys.argv[1:], "--target=aarch64-linux-gnu", "-O2", "-xc", "-"]
STEMS = {"s": "int", "u": "uint", "f": "float", "bf": "bfloat", "mf": "mfloat"}
INTS = [f"{sign}{bits}" for sign in "su" for bits in (8, 16, 32, 64)]
HALVES = ["s16", "u16", "f16", "bf16"]
BYTES = ["s8", "u8", "mf8"]
PLAIN, STREAMING, WITH_TABLE = "", "__arm_streaming", '__arm_streaming __arm_in("zt0")'
EITHER = [("sve2p3", PLAIN), ("sme2p3", STREAMING)]


@dataclasses.dataclass
class Case:
    """Vectors are a, b, c... in order, and `_` is a register that is only written."""
    name: str
    returns: str
    takes: list
    instruction: str
    callers: list
    immediate: tuple = ()  # The lowest and the highest. The instruction has the highest.


def bits(t):
    return int(re.sub(r"\D", "", t))


def scalar(t, shape=""):
    return STEMS[t.rstrip("0123456789")] + f"{bits(t)}{shape}_t"


def sv(t, parts=1):
    return "sv" + scalar(t, f"x{parts}" * (parts > 1))


def size(t):
    return {8: "b", 16: "h", 32: "s", 64: "d"}[bits(t)]


def neon_cases():
    for q, lanes in ("", 2), ("q", 4):
        sums, halves = scalar("f32", f"x{lanes}"), scalar("f16", f"x{2 * lanes}")
        start, callers = f"fdot a.{lanes}s, b.{2 * lanes}h, c.", [("f16f32dot", PLAIN)]
        yield Case(f"vdot{q}_f32_f16", sums, [sums, halves, halves], f"{start}{2 * lanes}h",
                   callers)
        for lane, pairs in ("lane", 2), ("laneq", 4):
            yield Case(f"vdot{q}_{lane}_f32_f16", sums, [sums, halves, f"float16x{2 * pairs}_t"],
                       f"{start}2h[{pairs - 1}]", callers, (0, pairs - 1))
    for name, sums, shape, feature in [("f32_f16", "float32x4_t", "4s", "f16f32mm"),
                                       ("f16", "float16x8_t", "8h", "f16mm")]:
        yield Case("vmmlaq_" + name, sums, [sums, "float16x8_t", "float16x8_t"],
                   f"fmmla a.{shape}, b.8h, c.8h", [(feature, PLAIN)])


def integer_cases(t):
    s = size(t)
    for name in "addqp", "addsubp":
        yield Case(f"sv{name}[_{t}]", sv(t), [sv(t)] * 2, f"{name} _.{s}, a.{s}, b.{s}", EITHER)
    for form in "mx":
        yield Case(f"svsubp[_{t}]_{form}", sv(t), ["svbool_t", sv(t), sv(t)],
                   f"subp a.{s}, p0/m, a.{s}, b.{s}", EITHER)
    if bits(t) == 8:
        return
    half, real = f"{t[0]}{bits(t) // 2}", f"f{bits(t)}"
    h = size(half)
    for n, last in ("", sv(half)), ("_n", scalar(half)):
        takes, operands = [sv(t), sv(half), last], f"a.{s}, b.{h}, c.{h}"
        yield Case(f"svabal[{n}_{t}]", sv(t), takes, f"{t[0]}abal {operands}", EITHER)
        if bits(t) == 16 or bits(t) == 32 and n:
            yield Case(f"svdot[{n}_{t}_{half}]", sv(t), takes, f"{t[0]}dot {operands}",
                       EITHER if bits(t) == 16 else [("sve2p1", PLAIN), ("sme2", STREAMING)])
    if bits(t) == 16:
        yield Case(f"svdot_lane[_{t}_{half}]", sv(t), [sv(t), sv(half), sv(half)],
                   f"{t[0]}dot a.h, b.b, c.b[7]", EITHER, (0, 7))
    for side, suffix in ("b", ""), ("t", "lt"):
        yield Case(f"svcvt{side}_{real}[_{half}]", sv(real), [sv(half)],
                   f"{t[0]}cvtf{suffix} _.{s}, a.{h}", EITHER)
    pair = f"_.{h}, {{ a.{s}, b.{s} }}"
    yield Case(f"svcvtn_{half}[_{real}_x2]", sv(half), [sv(real, 2)], f"fcvtz{t[0]}n {pair}",
               EITHER)
    for shift in {16: ["qshr", "qrshr"], 32: ["qshr"], 64: []}[bits(t)]:
        for end, to in [("n", half)] + [("un", "u" + half[1:])] * (t[0] == "s"):
            yield Case(f"sv{shift}{end}[_n]_{to}[_{t}_x2]", sv(to), [sv(t, 2)],
                       f"{t[0]}{shift}{end} {pair}, #{bits(half)}", EITHER, (1, bits(half)))


def table_cases():
    sme = [("sme2p3", STREAMING)]
    for t in BYTES:
        yield Case(f"svluti6[_{t}_x2]", sv(t), [sv(t, 2), sv("u8")], "luti6 _.b, { a.b, b.b }, c",
                   [("sve2p3", PLAIN)])
        yield Case(f"svluti6_zt_{t}", sv(t), ["0", sv("u8")], "luti6 _.b, zt0, a",
                   [("sme2p3", WITH_TABLE)])
        yield Case(f"svluti6_zt_{t}_x4", sv(t, 4), ["0", sv("u8", 3)],
                   "luti6 { _.b - _.b }, zt0, { a - c }", [("sme2p3", WITH_TABLE)])
    for t in HALVES:
        yield Case(f"svluti6_lane[_{t}_x2]", sv(t), [sv(t, 2), sv("u8")],
                   "luti6 _.h, { a.h, b.h }, c[1]", EITHER, (0, 1))
        for parts, indices in (2, "c, d"), (3, "d, e"):
            yield Case(f"svluti6_lane_{t}_x4[_{t}_x2_u8_x{parts}]", sv(t, 4),
                       [sv(t, 2), sv("u8", parts)],
                       f"luti6 {{ _.h - _.h }}, {{ a.h, b.h }}, {{ {indices} }}[1]", sme, (0, 1))


def all_cases():
    yield from neon_cases()
    yield from (case for t in INTS for case in integer_cases(t))
    yield from table_cases()
    yield Case("svdot[_n_f32_f16]", sv("f32"), [sv("f32"), sv("f16"), "float16_t"],
               "fdot a.s, b.h, c.h", [("sve2p1", PLAIN)])
    for t, mnemonic, features in ("f16", "fmmla", "sve2p2+f16mm"), ("bf16", "bfmmla", "sve-b16mm"):
        yield Case(f"svmmla[_{t}]", sv(t), [sv(t)] * 3, f"{mnemonic} a.h, b.h, c.h",
                   [("sve+" + features, PLAIN)])
    for t in INTS + ["mf8", "bf16", "f16", "f32", "f64"]:
        for unit in ["offset"] + ["index"] * (bits(t) > 8):
            scale = bits(t).bit_length() - 4 if unit == "index" else 0
            yield Case(f"svld1q_gather_[s64]{unit}[_{t}]", sv(t),
                       ["svbool_t", f"const {scalar(t)} *", sv("s64")],
                       f"ld1q {{ _.q }}, p0/z, [{f'(a<<{scale})' if scale else 'a'}.d, x0]",
                       [("sve2p1", PLAIN)])


def function(name, case, spelling, caller, immediate):
    features, mode = caller
    parameters = [f"{kind} x{n}" for n, kind in enumerate(case.takes) if kind != "0"]
    arguments = [kind if kind == "0" else f"x{n}" for n, kind in enumerate(case.takes)]
    arguments += map(str, immediate)
    return (f'__attribute__((target("+{features}"))) {case.returns} '
            f'{name}({", ".join(parameters)}) {mode} '
            f'{{ return {spelling}({", ".join(arguments)}); }}\n')


def follow(case, lines):
    """The instruction with its operands named, and what the result's registers then hold."""
    holds = {str(n): name for n, name in enumerate("abcdefgh")}
    found = None
    for line in lines:
        registers = re.findall(r"\b[zv](\d+)\b", line)
        if move := re.fullmatch(r"mov z(\d+)\.\w, (?:[zvh](\d+)(?:\.\w+)?|w0)|"
                                r"mov v(\d+)\.16b, v(\d+)\.16b", line):
            # The only scalar operand is the third.
            holds[move[1] or move[3]] = holds.get(move[2] or move[4] or "2")
        elif line.startswith("lsl"):
            holds[registers[0]] = f"({holds[registers[1]]}<<{line[-1]})"
        elif line != "ret":
            assert registers and not found, lines
            written = case.instruction.count("_")
            names = iter(["_"] * written + [holds.get(n, "?") for n in registers[written:]])
            found = re.sub(r"\b[zv]\d+\b", lambda _: next(names), line)
            holds.update({str(int(registers[0]) + n): n for n in range(4 if written == 2 else 1)})
    return found, [holds.get(str(n)) for n in range(4 if case.returns.endswith("x4_t")
                                                    and case.returns[0] == "s" else 1)]


def spellings(case):
    return dict.fromkeys([re.sub(r"[][]", "", case.name), re.sub(r"\[.*?]", "", case.name)])


def main():
    cases = list(all_cases())
    headers = "#include <arm_neon.h>\n#include <arm_sme.h>\n"
    calls = [(case, spelling, caller)
             for case in cases for spelling in spellings(case) for caller in case.callers]
    source = "".join(function(f"f{n}", *call, call[0].immediate[1:])
                     for n, call in enumerate(calls))
    code = run([*COMPILER, "-c", "-o-", "-Werror", "-flax-vector-conversions=none"],
               headers + source, binary=True)
    run([*COMPILER, "-c", "-o-", "-O0"], headers + source, binary=True)
    listing = run(["llvm-objdump", "-d", "--no-show-raw-insn", "--no-leading-addr",
                   "--no-print-imm-hex", "-"], code)
    bodies = dict(re.findall(r"^<(f\d+)>:\n((?:.+\n)+)", listing, re.M))
    for n, (case, spelling, _) in enumerate(calls):
        lines = [" ".join(line.split("//")[0].split()) for line in bodies[f"f{n}"].splitlines()]
        instruction, results = follow(case, lines)
        assert instruction == case.instruction, (spelling, instruction, lines)
        assert results == list(range(len(results))), (spelling, lines)

    # One call on each line. Features are checked only once the immediates are right.
    refusals = {
        "must be": [(case, case.callers[0], [value]) for case in cases if case.immediate
                    for value in (case.immediate[0] - 1, case.immediate[1] + 1)],
        "needs": [(case, ("sve2+sme2" if mode else "sve2", mode), case.immediate[:1])
                  for case in cases for features, mode in case.callers if features != "sme2"]}
    for word, wrong in refusals.items():
        source = "".join(function(f"f{n}", case, next(iter(spellings(case))), caller, immediate)
                         for n, (case, caller, immediate) in enumerate(wrong))
        errors = attempt([*COMPILER, "-S", "-o-", "-ferror-limit=0"], headers + source).stderr
        refused = set(re.findall(rf"^<stdin>:(\d+):\d+: error: .* {word} ", errors, re.M))
        assert refused == {str(n + 3) for n in range(len(wrong))}, errors[:2000]
    print(len(cases), "intrinsics")


main()
