"""usage: against_models.py [--full]

Checks what PoCL lacks, halves and extensions, against the specifications' formulas in Python.
"""
import math
import operator
import re
import struct
import sys
from fractions import Fraction

from host_calls import PRECISION, Batch, family, lowered_overloads, output, rounded, sample, ulp
from stock_header import ARM

INF = math.inf
WHOLE = {"rte": round, "rtz": math.trunc, "rtp": math.ceil, "rtn": math.floor}


def limits(shape):
    low = 0 if shape.element[0] == "u" else -2 ** (shape.bits - 1)
    return low, low + 2 ** shape.bits - 1


def saturate(shape, x):
    return min(max(x, limits(shape)[0]), limits(shape)[1])


def to_float(element, x, mode):
    if not math.isfinite(x) or x == 0:
        return float(x)
    x = min(max(x, -10 ** 9), 10 ** 9) if element == "half" else x
    step = Fraction(ulp(element, x))
    result = rounded(element, math.copysign(WHOLE[mode](Fraction(x) / step) * step, x))
    if math.isinf(result) and mode in ("rtz", "rtn" if x > 0 else "rtp"):
        return math.copysign(65504, x)
    return result


def conversion(call):
    name, to = call.overload.name, call.returns
    mode = name[-3:] if name[-3:] in WHOLE else "rte" if to.is_float else "rtz"

    def convert(x):
        if to.is_float:
            return to_float(to.element, x, mode)
        whole = 0 if x != x else x if math.isinf(x) else WHOLE[mode](x)
        is_defined = "_sat" in name or (x == x and saturate(to, whole) == whole)
        return saturate(to, whole) if is_defined else None
    return convert


def to_whole(how):
    return lambda x: math.copysign(how(x), x) if math.isfinite(x) else x


def numbers_only(function):
    """A NaN loses to a number."""
    return lambda x, y: y if x != x else x if y != y else function(x, y)


def finite_only(function):
    return lambda *all: function(*all) if math.isfinite(sum(all)) else None


def exponent(x):
    return math.frexp(x)[1] - 1


def fract(x):
    if not math.isfinite(x) or x == 0:
        return (x if x != x else math.copysign(0, x)), x
    return min(x - math.floor(x), 1 - 2 ** -11), math.floor(x)


def smoothstep(low, high, x):
    t = min(max((x - low) / (high - low), 0), 1)
    return t * t * (3 - 2 * t)


def bits_of(x, kind="e"):
    return int.from_bytes(struct.pack(kind, x), "little")


def from_bits(bits, kind="e"):
    return struct.unpack(kind, bits.to_bytes(struct.calcsize(kind), "little"))[0]


HALF_LANES = {
    "fabs": abs, "ceil": to_whole(math.ceil), "floor": to_whole(math.floor),
    "trunc": to_whole(math.trunc), "rint": to_whole(round),
    "round": to_whole(lambda x: math.floor(abs(x) + 0.5)), "copysign": math.copysign,
    "sqrt": lambda x: math.sqrt(x) if x >= 0 else math.nan,
    "rsqrt": lambda x: x ** -0.5 if x > 0 else math.copysign(INF, x) if x == 0 else math.nan,
    "fdim": lambda x, y: 0.0 if x <= y else x - y,
    "fma": finite_only(lambda x, y, z: to_float("half", Fraction(x) * Fraction(y) + Fraction(z),
                                                "rte") or x * y + z),
    "mad": lambda x, y, z: x * y + z, "fmax": numbers_only(max), "fmin": numbers_only(min),
    "maxmag": numbers_only(lambda *both: max(both, key=lambda x: (abs(x), x))),
    "minmag": numbers_only(lambda *both: min(both, key=lambda x: (abs(x), x))),
    "max": finite_only(max), "min": finite_only(min), "ldexp": math.ldexp,
    "clamp": finite_only(lambda x, low, high: min(max(x, low), high) if low <= high else None),
    "nan": lambda code: math.nan, "degrees": math.degrees, "radians": math.radians,
    "ilogb": lambda x: -2 ** 31 if x == 0 else exponent(x) if math.isfinite(x) else 2 ** 31 - 1,
    "logb": lambda x: -INF if x == 0 else exponent(x) if math.isfinite(x) else abs(x),
    "mix": lambda x, y, a: x + (y - x) * a, "smoothstep": smoothstep,
    "step": finite_only(lambda edge, x: float(x >= edge)),
    "sign": lambda x: 0.0 if x != x else math.copysign(x != 0, x),
    "bitselect": finite_only(
        lambda x, y, z: from_bits(bits_of(x) & ~bits_of(z) | bits_of(y) & bits_of(z))),
}
HALF_PAIRS = {"fract": fract, "modf": math.modf, "frexp": math.frexp}
HALF_TESTS = {
    "isequal": operator.eq, "isnotequal": operator.ne, "isgreater": operator.gt,
    "isgreaterequal": operator.ge, "isless": operator.lt, "islessequal": operator.le,
    "islessgreater": lambda x, y: x < y or x > y, "isordered": lambda x, y: x == x and y == y,
    "isunordered": lambda x, y: x != x or y != y, "isfinite": math.isfinite, "isinf": math.isinf,
    "isnan": math.isnan, "isnormal": lambda x: 2 ** -14 <= abs(x) < INF,
    "signbit": lambda x: math.copysign(1, x) < 0}


def dot(p, q):
    return sum(map(operator.mul, p, q))


def length(p):
    return math.sqrt(dot(p, p))


HALF_VECTORS = {
    "dot": lambda p, q: [dot(p, q)], "length": lambda p: [length(p)],
    "distance": lambda p, q: [length(list(map(operator.sub, p, q)))],
    "normalize": lambda p: [x / length(p) if 0 < length(p) < INF else None for x in p],
    "cross": lambda p, q: [p[i - 2] * q[i - 1] - p[i - 1] * q[i - 2]
                           for p, q in [(p[:3], q[:3])] for i in range(3)] + [0.0],
    "select": lambda x, y, tests: [b if (test if len(x) == 1 else test >> 15) else a
                                   for a, b, test in zip(x, y, tests)],
    "shuffle": lambda x, picks: [x[pick % len(x)] for pick in picks],
    "shuffle2": lambda x, y, picks: [(x + y)[pick % len(x + y)] for pick in picks]}
# Absolute errors, for arguments of at most 4, or else ulps.
SUMS = {"mad": 2 ** -5, "mix": 2 ** -6, "smoothstep": 2 ** -7, "dot": 2 ** -5, "cross": 2 ** -5}
ULPS = {"rsqrt": 1, "degrees": 2, "radians": 2, "length": 1, "distance": 1, "normalize": 1}


def pieces(x, bits=8, is_signed=False):
    parts = [x >> first & 2 ** bits - 1 for first in range(0, 32, bits)]
    return [part - (part >> bits - 1 << bits) * is_signed for part in parts]


def joined(parts, bits):
    return sum(part % 2 ** bits << bits * index for index, part in enumerate(parts))


def sad(x, y, bits=8, masked=False):
    return sum(abs(a - b) for a, b in zip(pieces(x, bits), pieces(y, bits)) if b or not masked)


def quad_sad(masked):
    return lambda x, y, z: joined(
        [sad(x >> 8 * i, y, 8, masked) + (z >> 16 * i) for i in range(4)], 16)


def field(x, offset, count, is_signed):
    value = x >> offset & 2 ** count - 1
    return value - (value >> count - 1 << count) if is_signed and count else value


def extension_lanes(shape):
    def fitting(function):
        return lambda *all: function(*all) if sum(all[-2:]) <= shape.bits else None

    def bfe(x, offset, count):
        offset, count = offset % 32, count % 32
        return field(x, offset, min(count, 32 - offset), shape.element == "int")

    def middle(*three):
        return sorted(three)[1]

    return {
        "bitfield_insert": fitting(lambda base, x, offset, count: base ^ (
            field(base, offset, count, False) ^ x % 2 ** count) << offset),
        "bitfield_extract_signed": fitting(lambda *all: field(*all, True)),
        "bitfield_extract_unsigned": fitting(lambda *all: field(*all, False)),
        "bit_reverse": lambda x: int(f"{x % 2 ** shape.bits:0{shape.bits}b}"[::-1], 2),
        "amd_bitalign": lambda x, y, z: (x << 32 | y) >> z % 32,
        "amd_bytealign": lambda x, y, z: (x << 32 | y) >> z % 4 * 8,
        "amd_lerp": lambda *all: joined(
            [(a + b + c % 2) // 2 for a, b, c in zip(*map(pieces, all))], 8),
        "amd_sad": lambda x, y, z: z + sad(x, y), "amd_sadw": lambda x, y, z: z + sad(x, y, 16),
        "amd_sadd": lambda x, y, z: z + abs(x - y),
        "amd_sadhi": lambda x, y, z: z + (sad(x, y) << 16),
        "amd_msad": lambda x, y, z: z + sad(x, y, masked=True),
        "amd_qsad": quad_sad(False), "amd_mqsad": quad_sad(True), "amd_bfe": bfe,
        "amd_bfm": lambda count, offset: 2 ** (count % 32) - 1 << offset % 32,
        "amd_max3": finite_only(max), "amd_min3": finite_only(min),
        "amd_median3": finite_only(middle),
        **{f"amd_unpack{i}": lambda x, i=i: pieces(x)[i] for i in range(4)}}


def bfloat16(x):
    if not math.isfinite(x):
        return bits_of(x, "f") >> 16
    step = ulp("float", x) * 2 ** 16
    return bits_of(rounded("float", math.copysign(round(x / step) * step, x)), "f") >> 16


def integer_dot(call):
    signs = re.search(r"packed_(\w)(\w)", call.overload.name)

    def model(x, y, total=(0,)):
        if signs:
            x, y = pieces(x[0], 8, signs[1] == "s"), pieces(y[0], 8, signs[2] == "s")
        result = dot(x, y) + total[0]
        return [saturate(call.returns, result) if "_sat" in call.overload.name else result]
    return model


def atomic(name):
    """Gives the object, and then the result."""
    combine = {"add": operator.add, "sub": operator.sub, "min": numbers_only(min),
               "max": numbers_only(max), "exchange": lambda old, x: x, "store": lambda old, x: x,
               "load": lambda old, x: old}[re.search(r"_([a-z]+)(_explicit)?$", name)[1]]
    return lambda old, x=(0,), *rest: ([combine(old[0], x[0])], old[:1])


def lanewise(function):
    def model(*arguments):
        lanes = max(map(len, arguments))
        return [function(*(each[lane % len(each)] for each in arguments)) for lane in range(lanes)]
    return model


def model_of(call):
    """Takes the lanes of each argument, and gives those of each output. None is undefined."""
    name, lanes = call.overload.name, (call.returns or call.takes[0]).lanes
    if name.startswith("atomic"):
        return atomic(name)
    if name in HALF_PAIRS:
        return lambda x, out: list(zip(*map(HALF_PAIRS[name], x)))[::-1]
    if name.startswith("vload"):
        return lambda offset, p: (p, p[offset[0] * lanes:][:lanes])
    if name.startswith("vstore"):
        return lambda x, offset, p: [p[:offset[0] * lanes] + x + p[(offset[0] + 1) * lanes:]]
    if re.match("(arm_)?dot", name) and not call.returns.is_float:
        model = integer_dot(call)
    elif name in HALF_VECTORS:
        model = HALF_VECTORS[name]
    elif name == "amd_sad4":
        model = lambda x, y, z: [z[0] + sum(map(sad, x, y))]  # noqa: E731
    elif name == "amd_pack":
        model = lambda x: [joined([round(min(max(0, each), 255)) for each in x], 8)]  # noqa: E731
    elif name in HALF_TESTS:
        model = lanewise(lambda *all: HALF_TESTS[name](*all) * (1 if lanes == 1 else -1))
    elif name.startswith("convert"):
        model = lanewise(conversion(call))
    elif name.startswith("intel"):
        model = lanewise(bfloat16 if "ushort" in name else lambda x: from_bits(x << 16, "f"))
    else:
        model = lanewise((HALF_LANES | extension_lanes(call.takes[0]))[name])
    return lambda *arguments: [model(*arguments)]


def spans(call):
    name = call.overload.name
    if name.startswith("bitfield"):
        return [None] * (len(call.takes) - 2) + [(0, call.takes[0].bits)] * 2
    special = {"smoothstep": [(-4, -1), (1, 4), (-4, 4)], "mix": [(-4, 4), (-4, 4), (0, 1)],
               "ldexp": [None, (-45, 45)]}
    return special.get(name) or [
        (-4, 4) if name in SUMS and shape.is_float else (0, 1) if shape.name == "size_t" else None
        for shape in call.takes]


def agree(name, shape, found, wanted):
    if wanted is None:
        return True
    if not shape.is_float:
        return (found - wanted) % 2 ** shape.bits == 0
    nearest = rounded(shape.element, wanted)
    if found == nearest or nearest != nearest:
        return found != found if nearest != nearest else (
            math.copysign(1, found) == math.copysign(1, nearest) or name in SUMS
            or re.search("min|max|clamp|median", name))
    # The largest half and infinity are one step apart.
    return abs(max(min(found, 65536), -65536) - wanted) <= SUMS.get(
        name, ULPS.get(name, 0) * ulp(shape.element, wanted))


def first_difference(call, memory):
    model = model_of(call)
    tables = [shape.rows(output(memory, shape, place)) for shape, place in call.outputs]
    for arguments, *outputs in zip(call.inputs(), *tables):
        for (shape, _), found, wanted in zip(call.outputs, outputs, model(*arguments)):
            if not all(agree(call.overload.name, shape, *pair) for pair in zip(found, wanted)):
                return f"{call.overload} of {arguments}: {found}, not {wanted}"
    return None


def is_beyond_pocl(overload):
    words = " ".join([overload.returns, *overload.takes])
    if re.match(r"v(load|store)a?_half|prefetch", overload.name):
        return False
    return ("half" in words or re.match(r"amd_|arm_|bit(field|_)|dot_|intel_conv", overload.name)
            or (overload.name == "dot" and "char" in words)
            or (overload.name.startswith("atomic_fetch") and overload.returns in PRECISION))


def main(*options):
    chosen = list(filter(is_beyond_pocl, lowered_overloads(ARM, lambda name: True)))
    if "--full" not in options:
        chosen = sample(chosen, family)
    batch = Batch(chosen, spans)
    memory = batch.run_on_host([*ARM, "-O1"])
    differences = list(filter(None, (first_difference(call, memory) for call in batch.calls)))
    print("\n".join(differences))
    print(f"{len(chosen)} overloads, {len(differences)} differ")
    sys.exit(bool(differences))


main(*sys.argv[1:])
