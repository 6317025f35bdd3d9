"""Random loops give the same bytes widened, at -O2, as they do at -O0.

usage: widening.py [--full] COMPILER...
"""
import collections
import pathlib
import re
import sys

sys.path[0] = str(pathlib.Path(__file__).resolve().parents[1])
sys.dont_write_bytecode = True

from Support.run import attempt, run  # noqa: E402
from Support.seeds import seeded  # noqa: E402

DRIVER = pathlib.Path(__file__).resolve().parent / "Inputs/widening.h"
# Of the byte vectors {x} and {y}. S, W and F are shorts, words and floats.
OPERATIONS = [
    "vqaddq_u8({x}, {y})", "vabdq_u8({x}, {y})", "vextq_u8({x}, {y}, 5)", "vzip2q_u8({x}, {y})",
    "vqtbl1q_u8({x}, vshrq_n_u8({y}, 3))", "vbslq_u8(vcgtq_u8({x}, {y}), {x}, vcntq_u8({y}))",
    "vqrdmulhq_s16(S({x}), S({y}))", "vpaddlq_u8({x})", "vdupq_laneq_s16(S({x}), 3)",
    "vmull_u8(vget_low_u8({x}), vget_high_u8({y}))", "vdotq_u32(W({y}), {x}, {y})",
    "vcombine_u8(vqmovun_s16(S({x})), vqmovun_s16(S({y})))", "vaddq_u8({x}, vdupq_n_u8(i))",
    "vcvtq_s32_f32(F({x}))", "number(vrsqrteq_f32(F({x})))", "number(vrecpeq_f32(F({x})))",
    "number(vrsqrtsq_f32(F({x}), F({y})))", "number(vmaxnmq_f32(F({x}), F({y})))",
    "vdupq_n_u8(vaddvq_u8({x}))"]
UPDATES = ["vaddq_s16(S({t}), S({x}))", "vsubq_u8({t}, {x})", "vsubq_u8({x}, {t})",
           "veorq_u8({t}, {x})", "vandq_u8({t}, {x})", "vmaxq_u8({t}, {x})", "vqaddq_u8({t}, {x})",
           "vminq_s16(S({t}), S({x}))", "vpadalq_u8((uint16x8_t){t}, {x})", "{x}"]


def statements(random, fields, apart):
    """One chain of work, with @ for the number of its copy."""
    offset = random.choice(["i * step"] * 8 + ["(uint8_t)(i * step)"])

    def place(pointer):
        return f"{pointer} + {offset} + {apart} * @ + {random.choice([0, 0, 0, 1, 16, -16])}"
    values, lines = [], []

    def define(expression):
        values.append(f"v{len(values)}_@")
        lines.append(f"V {values[-1]} = (V){expression};")

    def recent():
        return random.choice(values[-3:] + ["total@"] * (random.random() < 0.1))
    if fields > 1:
        lines.append(f"uint8x16x{fields}_t all@ = vld{fields}q_u8({place('a')});")
    for field in range(fields):
        define(f"all@.val[{field}]" if fields > 1 else f"vld1q_u8({place('a')})")
    for _ in range(random.randint(2, 6)):
        if random.random() < 0.25:
            define(f"vld1q_u8({random.choice([place('a'), place('b'), place('out'), 'b'])})")
        define(random.choice(OPERATIONS).format(x=values[-1], y=recent()))
        if random.random() < 0.1:
            lines.append(f"vst1q_u8({place('b')}, {recent()});")
    if random.random() < 0.5:
        lines.append(f"total@ = (V){random.choice(UPDATES).format(t='total@', x=values[-1])};")
    parts = ", ".join((values[-1:] + values)[:fields])
    stored = f"(uint8x16x{fields}_t){{{{{parts}}}}}" if fields > 1 else parts
    if random.random() < 0.8:
        lines.append(f"vst{fields}q_u8({place('out')}, ({stored}));")
    return lines


def kernel(number):
    random = seeded("widening", number)
    fields, copies = random.choice([1, 1, 1, 1, 2, 3, 4]), 1 + number % 2
    size = 16 * fields * copies
    lines = statements(random, fields, 16 * fields)
    order = [(line, copy) for line in lines for copy in range(copies)]
    if random.random() < 0.3:
        order.sort(key=lambda each: each[1])
    body = "\n".join("    " + line.replace("@", str(copy)) for line, copy in order)
    step = random.choice([size] * 6 + [-size, size // 2, "stride"])
    counter = random.choice(["long"] * 3 + ["int", "unsigned", "uint8_t"])
    return (f"KERNEL(k{number}) {{\n  const long step = {step};\n"
            "  V total0 = totals[0], total1 = totals[1];\n"
            f"  for ({counter} i = 0; i < turns; ++i) {{\n{body}\n  }}\n"
            "  totals[0] = total0, totals[1] = total1;\n}\n")


def main():
    compiler = [word for word in sys.argv[1:] if word != "--full"]
    count = 600 if "--full" in sys.argv else 80
    pathlib.Path("loops.c").write_text(
        f'#include "{DRIVER}"\n' + "".join(map(kernel, range(count))))
    build = [*compiler, "-march=x86-64-v3", "-fverify-intermediate-code", "loops.c"]
    run([*build, "-O0", "-o", "plain"])
    wide = attempt([*build, "-O2", "-Rpass=lanes-widen", "-o", "wide"])
    assert wide.returncode == 0, wide.stderr[-4000:]
    paired = collections.Counter(re.findall(r"by pairing (\w+)", wide.stderr))
    print(dict(paired), "of", count)
    assert paired["turns"] and paired["neighbours"]
    if " avx2 " not in pathlib.Path("/proc/cpuinfo").read_text():
        return print("not run: this processor has no AVX2")
    expected, found = (run([program]).splitlines() for program in ("./plain", "./wide"))
    assert len(expected) == count
    assert expected == found, sorted(set(expected) - set(found))


if __name__ == "__main__":
    main()
