"""Generates seeded gathers, scatters, loads and stores, and runs them against model.c."""

import argparse
import itertools
import pathlib
from dataclasses import dataclass

from Support import run as programs
from Support.seeds import seeded

HERE = pathlib.Path(__file__).parent
ARM = ["--target=aarch64-linux-gnu"]
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-cpu"]
# Flags, and the ways to run the program.
TARGETS = {
    "host": ([], [[]]),
    "x86-64-v2": (["-march=x86-64-v2"], [[]]),
    "x86-64-v3": (["-march=x86-64-v3"], [[]]),
    "native": (["-march=native"], [[]]),
    "neon": (ARM, [QEMU + ["max"]]),
    "sve": (ARM + ["-march=armv8.2-a+sve"],
            [QEMU + [f"max,sve-default-vector-length={size}"] for size in (16, 64, 256)]),
}
ELEMENTS = [f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)]
ELEMENTS += ["float16", "float32", "float64"]
INDICES = ["int32", "uint32", "int64", "uint64"]
NARROW_INDICES = ["int8", "uint8", "int16", "uint16"]

# An index, in C that holds for one lane and for a vector alike.
PATTERNS = {
    "uniform": "x + r + lane * 0",
    "consecutive": "x + r * n + lane",
    "reversed": "x - r * n - lane",
    "structures": "(x + r * n + lane) * {stride}",
    "backwards": "x + r * n - lane * {stride}",
    "far": "x + r + lane * 13",
    "induction": "moving",
    "run-time stride": "x + r + lane * y",
    "table": "x + entry",
    "narrow table": "entry & 63",
    "pairs": "x + r * n + (lane >> 1)",
    "three in four": "x + r * n + lane - (lane >> 2)",
    "swapped": "x + r * n + (lane ^ 1)",
    "ring": "(x + r * n + lane) & 15",
    "choice": "y & 1 ? x + lane : x + 2 * r + lane",
    "masked choice": "((y & 1 ? x + lane * 0 : r + lane * 0) & (y | 7)) + lane",
    "divided choice": "(y & 1 ? r + lane * 0 : 9 + lane * 0) / ((y & 2) + 1) + lane * {stride}",
    "wandering": "wandering",
    # Small indices, made from a sum that wraps in 32 bits.
    "wrapped": "x + lane + ((WIDEN(lane + y + 0x7ffffffc) - lane - y) >> 31)",
}
# For fixed vectors: the lanes of the index, as picked from a vector twice as long.
SWIZZLES = {
    "none": None,
    "high": lambda lane, count: count + lane,
    "odd": lambda lane, count: 2 * lane + 1,
    "reversed": lambda lane, count: 2 * count - 1 - lane,
    "last": lambda lane, count: 2 * count - 1,
}
# Masks of `count` leading lanes. The limit is past either end where it may be.
TAILS = ["position < count", "position <= count - 1", "y0 + position < y0 + count",
         "position < (count == n ? 99 : count ?: -7)", "(Unsigned)position < (unsigned)count"]
STEPS = ["r", "w", "rr", "ww", "rrr", "www", "rrrr", "wwww", "rwr", "wrw"]


def bits_of(name):
    return int(name.lstrip("uintfloat"))


@dataclass
class Case:
    number: int
    pattern: str
    steps: str
    form: str
    element: str
    index: str
    lanes: int
    mask_kind: str
    constant_mask: int
    mask_bits: int
    stride: int
    fields: list
    spelling: str
    swizzle: str
    tail: str
    entries: int  # Of a table that may be read whole, or 0.

    def picks(self):
        """For each lane, the lane of the formula that it takes."""
        pick = SWIZZLES[self.swizzle]
        return [pick(lane, self.lanes) if pick else lane for lane in range(self.lanes)]

    def formula(self):
        if self.entries:
            scattered = f"(entry * 5 & (I){127 if self.index == 'int8' else 255})"
            return scattered if self.entries == 256 else f"{scattered} % (I){self.entries}"
        return PATTERNS[self.pattern].format(stride=self.stride)

    def index_bits(self):
        return bits_of(self.index)

    def prologue(self):
        memory = f"{self.element}_t memory[static {self.entries}]"
        return f"""
void kernel{self.number}({memory if self.entries else "void *memory"}, int64_t x0, int64_t y0,
    const void *table, const int8_t *masks, void *data, int rounds) {{
  typedef {self.element}_t T; typedef {self.index}_t I;
  typedef __typeof__(+(I)0) Count;
  T *base = memory, *values = data;
  I x = x0, y = y0;"""

    def call(self, step, index, addresses):
        if self.form == "contiguous":
            where = f"base + (int64_t)(I)(x + r * n + {self.fields[step]})"
            names = {"r": "load", "w": "store", "b": "store_blend"}
        else:
            where = addresses if self.form == "addresses" else f"base, {index}"
            names = {"r": "gather", "w": "scatter"}
        name = names[self.steps[step]]
        if self.steps[step] == "r":
            return f"v{step} = lanes_{name}({where}, mask, v{step});"
        return f"lanes_{name}({where}, v{step}, mask);"

    def loop(self, before, load, access, store):
        steps = range(len(self.steps))
        at = f"values + (r * {len(steps)} + %d) * n"
        lines = before + [load(step, at % step) for step in steps]
        lines += [access(step) for step in steps] + [store(step, at % step) for step in steps]
        return "  for (Count r = 0; r < rounds; ++r) {\n    " + "\n    ".join(lines) + "\n  }\n}\n"

    def vector(self, element, name, spelling=None):
        spelling = spelling or self.spelling
        size = bits_of(element) // 8 * self.lanes
        attribute = f"ext_vector_type({self.lanes})"
        if spelling == "neon" and size in (8, 16) and self.lanes != 3:
            attribute = f"neon_vector_type({self.lanes})"
        elif spelling != "ext" and self.lanes != 3:
            attribute = f"vector_size({size})"
        return f"  typedef {element}_t {name} __attribute__(({attribute}));\n"

    def fixed_kernel(self):
        lanes = range(self.lanes)
        width = self.lanes * (2 if SWIZZLES[self.swizzle] else 1)
        types = [(self.element, "V"), (self.index, "IV"), ("uint64", "Addresses"),
                 ("int8", "Bytes"), (f"int{self.mask_bits}", "M")]
        text = self.prologue() + "\n" + "".join(self.vector(*each) for each in types)
        text += f"""  const Count n = {self.lanes};
  typedef I Whole __attribute__((ext_vector_type({width})));
  typedef int32_t Narrow __attribute__((ext_vector_type({width})));
  Whole lane = {{{", ".join(map(str, range(width)))}}}, entry;
  Whole moving = x + lane * {self.stride}, wandering = moving;
  __builtin_memcpy(&entry, table, {width} * sizeof(I));\n"""
        if self.mask_kind == "CONSTANT":
            values = ", ".join(str(-(self.constant_mask >> lane & 1)) for lane in lanes)
            mask = f"M mask = {{{values}}};"
        elif self.mask_kind == "PREFIX":
            text += self.vector(f"int{self.mask_bits}", "Signed", "ext")
            text += self.vector(f"uint{self.mask_bits}", "Unsigned", "ext")
            text += f"  Signed position = {{{str(list(lanes))[1:-1]}}};\n"
            mask = ("int count = 0; while (count < n && masks[r * n + count]) ++count; "
                    f"__auto_type mask = {self.tail};")
        else:
            mask = ("Bytes bytes; __builtin_memcpy(&bytes, masks + (int)r * n, n); "
                    "__auto_type mask = __builtin_convertvector(bytes, M) < 0;")

        def access(step):
            index = f"index + (I){self.fields[step]}"
            return self.call(step, index, "(uint64_t)base + "
                             f"__builtin_convertvector({index}, Addresses) * sizeof(T)")

        return text + self.loop(
            [mask, f"Whole whole = {self.formula()};",
             f"IV index = (IV)__builtin_shufflevector(whole, whole, {str(self.picks())[1:-1]});",
             f"moving += (I)(n * {self.stride}); wandering += (I)(r * y);"],
            lambda step, at: f"V v{step}; __builtin_memcpy(&v{step}, {at}, n * sizeof(T));",
            access, lambda step, at: f"__builtin_memcpy({at}, &v{step}, n * sizeof(T));")

    def scalable_kernel(self):
        bits, short = bits_of(self.element), self.index[0].replace("i", "s")
        parts = range(max(self.index_bits() // bits, 1))
        suffix = f"{short}{self.index_bits()}"
        text = self.prologue() + f"""
  typedef sv{self.index}_t IV;
  const Count n = svcntb() / sizeof(T), part = svcntb() / sizeof(I);
  svbool_t all = svptrue_b{bits}(), every = svptrue_b{self.index_bits()}();\n"""
        for part in parts:
            text += f"""  IV lane{part} = svindex_{suffix}({part} * part, 1);
  IV entry{part} = svld1(every, (const I *)table + {part} * part);
  IV moving{part} = x + lane{part} * (I){self.stride};
  IV wandering{part} = moving{part};\n"""
        load = f"svld1{f'sb_s{bits}' if bits > 8 else ''}(all, masks + (int)r * n)"
        mask = {"CONSTANT": "all" if self.constant_mask else "svpfalse()",
                "RANDOM": f"svcmplt(all, {load}, 0)",
                "PREFIX": f"svwhilelt_b{bits}(0UL, svcntp_b{bits}(all, svcmplt(all, {load}, 0)))"}
        before = [f"svbool_t mask = {mask[self.mask_kind]};"]
        for part in parts:
            before += [f"IV index{part}; {{ IV lane = lane{part}, entry = entry{part}, "
                       f"moving = moving{part}, wandering = wandering{part}; "
                       f"index{part} = {self.formula()}; }}",
                       f"wandering{part} += (I)(r * y);",
                       f"moving{part} = svadd_x(every, moving{part}, n * {self.stride});"]

        def joined(shape):
            each = ", ".join(shape % part for part in parts)
            return each if len(parts) == 1 else f"svcreate{len(parts)}({each})"

        def access(step):
            index = f"svadd_x(every, index%d, (I){self.fields[step]})"
            address = f"svreinterpret_u64({index}) * sizeof(T) + (uint64_t)base"
            return self.call(step, joined(index), joined(address))

        return text + self.loop(
            before, lambda step, at: f"sv{self.element}_t v{step} = svld1(all, {at});",
            access, lambda step, at: f"svst1(all, {at}, v{step});")

    def model(self):
        lanes = self.lanes or f"vector_bytes() / {bits_of(self.element) // 8}"
        index = f"(I)(({self.formula()}) + fields[step])"
        if self.form == "contiguous":
            index = "(int64_t)(I)(x + r * n + fields[step]) + lane"
        return f"""
Kernel kernel{self.number};
static int64_t index{self.number}(int64_t x, int64_t y, const int64_t *entries, int r, int lane,
    int step) {{
  typedef {self.index}_t I;
  static const int fields[] = {{{", ".join(map(str, self.fields))}}};
  {f"lane = (int[]){{{str(self.picks())[1:-1]}}}[lane];" if self.lanes else ""}
  int64_t n = {lanes}, entry = entries[lane], moving = x + (r * n + lane) * {self.stride};
  int64_t wandering = x + lane * {self.stride} + r * (r - 1) / 2 * y;
  return {index};
}}"""

    def row(self):
        return (f'{{"{self}", "{self.steps}", kernel{self.number}, index{self.number}, '
                f"{bits_of(self.element) // 8}, {self.index_bits() // 8}, {self.lanes}, "
                f"{int(self.index == 'uint32')}, {self.mask_kind}, {self.constant_mask}UL, "
                f"{self.entries}}},\n")


def choose(rng, number, pattern, element, target):
    scalable = target == "sve" and rng.random() < 0.8 and pattern != "wrapped"
    lanes = 0 if scalable else rng.choice([2, 3, 4, 4, 4, 8, 8, 8, 16, 16, 32, 64])
    steps = rng.choice(STEPS[:2] if lanes > 16 else STEPS[:2] + STEPS)
    form = rng.choice(["indices"] * 5 + ["addresses"])
    is_tail, entries = pattern == "tail", 0
    if is_tail:
        pattern = rng.choice(["contiguous", "contiguous", "consecutive"])
    if pattern == "look-up":
        form, steps = "indices", "r"
        element = rng.choice([element, "uint8"])
        entries = max(rng.choice([16, 32, 48, 64, 128, 256, rng.randint(2, 127)])
                      // (bits_of(element) // 8), 2)
    if pattern == "contiguous":
        pattern, form, steps = "consecutive", pattern, rng.choice("rwb")
    index = rng.choice(INDICES)
    is_irregular = pattern in ("table", "narrow table", "look-up")
    may_be_narrow = not scalable or (form == "indices" and is_irregular)
    if may_be_narrow and rng.random() < (0.7 if entries else 0.25):
        index = rng.choice(NARROW_INDICES).replace("int8", "int16" if entries > 127 else "int8")
        index = "uint8" if entries == 256 else index
    if pattern == "wrapped":
        index = "int64"
    if scalable and bits_of(element) == 8:
        index, form = index.replace("64", "32"), form.replace("addresses", "indices")
    elif scalable and form == "addresses":
        index = index.replace("32", "64")
    mask_kind = "PREFIX" if is_tail else rng.choice(["CONSTANT", "RANDOM"] * 2 + ["PREFIX"])
    every = 2**64 - 1
    constant = rng.choice([every] * 8 + [0] + [rng.getrandbits(64), 0xe, 0x3] * (not scalable))
    stride = len(steps) if len(steps) > 1 and rng.random() < 0.8 else rng.randint(1, 4)
    fields = rng.sample(range(-1, len(steps) - 1), len(steps))
    # An unsigned ring would always reach from one side of the wrap to the other.
    if rng.random() < 0.2 or pattern in ("ring", "narrow table"):
        fields = [rng.randint(0, 2) for _ in steps]
    if entries:
        fields = [0]
    spelling = rng.choice(["ext", "gnu"] + ["neon"] * (target == "neon"))
    swizzles = lanes in (2, 4, 8, 16) and form != "contiguous" and rng.random() < 0.5
    return Case(number, pattern, steps, form, element, index, lanes, mask_kind, constant,
                rng.choice([8, 16, 32, 64]), stride, fields, spelling,
                rng.choice([*SWIZZLES][1:]) if swizzles else "none", rng.choice(TAILS), entries)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("level", choices=["O0", "O1", "O2", "O3"])
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--full", action="store_true")
    options = parser.parse_args()
    flags, runners = TARGETS[options.target]
    rng = seeded(options.target, options.level)
    count = (44 if options.level == "O0" else 128) * (5 if options.full else 1)
    # The cycles have no common factor, so the pairs do not repeat.
    patterns = itertools.cycle([*PATTERNS, *["structures"] * 2, *["contiguous"] * 2,
                                *["look-up"] * 6, *["tail"] * 3])
    cases = [choose(rng, number, pattern, element, options.target) for number, pattern, element
             in zip(range(count), patterns, itertools.cycle(ELEMENTS))]

    header = "#include <lanes/spmd.h>\n#include <stdint.h>\n"
    header += ("#define WIDEN(x) "
               "__builtin_convertvector(__builtin_convertvector(x, Narrow), Whole)\n")
    if options.target == "sve":
        header += "#include <arm_sve.h>\nint vector_bytes(void) { return svcntb(); }\n"
    else:
        half = "__fp16" if options.target == "neon" else "_Float16"
        header += (f"typedef {half} float16_t; typedef float float32_t; typedef double float64_t;\n"
                   "int vector_bytes(void) { return 0; }\n")
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "kernels.c").write_text(header + "".join(
        case.fixed_kernel() if case.lanes else case.scalable_kernel() for case in cases))
    (folder / "cases.c").write_text(
        '#include "model.h"\n#define WIDEN(x) (int64_t)(int32_t)(x)\n'
        + "".join(case.model() for case in cases)
        + "\nconst struct Case cases[] = {\n" + "".join(case.row() for case in cases) + "{0}};\n")

    def run(*command):
        done = programs.attempt(command, cwd=folder)
        print(done.stdout, done.stderr, sep="", end="")
        done.check_returncode()

    remarks = folder / "remarks.yaml"
    run("lanes-clang", *flags, f"-{options.level}", "-Werror", "-fverify-intermediate-code", "-c",
        "kernels.c", f"-foptimization-record-file={remarks.name}",
        "-foptimization-record-passes=^lanes$")
    if options.level != "O0" and options.target in ("neon", "x86-64-v3"):
        for way in "a table look-up", "a tail":
            assert way in remarks.read_text(), f"no case became {way}"
    run("clang-22", *flags, "-fuse-ld=lld", "-I", HERE.resolve(), HERE.resolve() / "model.c",
        "cases.c", "kernels.o", "-o", "accesses")
    for runner in runners:
        run(*runner, "./accesses")


if __name__ == "__main__":
    main()
