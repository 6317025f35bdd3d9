"""usage: sub_group_extensions.py WAVE_SIZE FLAG... [--full]

Executes Khronos's sub-group extensions with some lanes inactive, against their definitions.
"""
import functools
import itertools
import math
import operator
import sys

from gpu_model import Gpu, Grid, extremes, kernel
from host_calls import FORMATS
from Support.seeds import seeded

WAVE = int(sys.argv[1])
NUMBERS = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float",
           "double"]
CLUSTERS = [2 ** power for power in range(WAVE.bit_length())]


def operations(element):
    """Each name, with its function and its identity."""
    low, high = extremes(element)
    is_real = high == math.inf

    def wrapping(function):
        return function if is_real else lambda a, b: (function(a, b) - low) % (high - low + 1) + low

    found = {"add": (wrapping(operator.add), 0), "mul": (wrapping(operator.mul), 1),
             "min": (min, high), "max": (max, low)}
    if not is_real:
        found |= {"and": (operator.and_, high | low), "or": (operator.or_, 0),
                  "xor": (operator.xor, 0)}
    if element == "int":
        found |= {"logical_" + name: (lambda a, b, f=found[name][0]: f(bool(a), bool(b)),
                                      name == "and") for name in ("and", "or", "xor")}
    return found


# These three take the x of each active lane, and give each expression's value in one of them.
# None stands for a value that is not defined.

def arithmetic(element, xs, lane, size):
    expected = {}
    for name, (combine, identity) in operations(element).items():
        def over(lanes):
            return functools.reduce(combine, (xs[each] for each in lanes if each in xs), identity)
        for form, end in ("reduce", size), ("scan_inclusive", lane + 1), ("scan_exclusive", lane):
            expected[f"sub_group_non_uniform_{form}_{name}(x)"] = over(range(end))
        for count in CLUSTERS:
            expected[f"sub_group_clustered_reduce_{name}(x, {count})"] = over(
                range(lane & -count, (lane & -count) + count))
    return expected


def moves(element, xs, lane, size):
    first = xs[min(xs)]
    return {
        "sub_group_broadcast_first(x)": first,
        "sub_group_non_uniform_broadcast(x, 3)": xs.get(3),
        f"sub_group_non_uniform_broadcast(({element}2)(0, x), 17).y": xs.get(17),
        "sub_group_non_uniform_all_equal(x) != 0": all(x == first for x in xs.values()),
        "sub_group_non_uniform_all_equal(sub_group_broadcast_first(x)) != 0": 1,
        f"sub_group_shuffle(x, get_sub_group_local_id() * 7 % {WAVE})": xs.get(lane * 7 % WAVE),
        f"sub_group_shuffle_xor(x, {WAVE - 3})": xs.get(lane ^ WAVE - 3),
        "sub_group_shuffle_up(x, 5)": xs.get(lane - 5),
        "sub_group_shuffle_down(x, 9)": xs.get(lane + 9),
        **{f"sub_group_rotate(x, {delta})": xs.get((lane + delta) % size) for delta in (3, -70)},
        **{f"sub_group_clustered_rotate(x, {delta}, 8)": xs.get(lane & -8 | lane + delta & 7)
           for delta in (3, -9)}}


def ballots(element, xs, lane, size):
    bits = 0xf0f0_1234_8765_4320
    mask = f"(uint4)({bits & 0xffffffff}u, {bits >> 32}u, 5, 6)"
    ones = [each for each in range(size) if bits >> each & 1]
    expected = {
        "sub_group_elect() != 0": lane == min(xs),
        "sub_group_non_uniform_all(x % 9) != 0": all(x % 9 for x in xs.values()),
        "sub_group_non_uniform_any(x % 9 == 0) != 0": not all(x % 9 for x in xs.values()),
        f"sub_group_inverse_ballot({mask}) != 0": lane in ones,
        f"sub_group_ballot_bit_extract({mask}, {size - 1} - get_sub_group_local_id()) != 0":
            size - 1 - lane in ones,
        f"sub_group_ballot_bit_count({mask})": len(ones),
        f"sub_group_ballot_inclusive_scan({mask})": sum(each <= lane for each in ones),
        f"sub_group_ballot_exclusive_scan({mask})": sum(each < lane for each in ones),
        f"sub_group_ballot_find_lsb({mask})": ones[0],
        f"sub_group_ballot_find_msb({mask})": ones[-1]}
    masks = {"sub_group_ballot(x & 4)": [each for each, x in xs.items() if x & 4]} | {
        f"get_sub_group_{name}_mask()": [each for each in range(size)
                                         if getattr(operator, name)(each, lane)]
        for name in ("eq", "ge", "gt", "le", "lt")}
    for (text, lanes), word in itertools.product(masks.items(), range(4)):
        expected[f"{text}.s{word}"] = sum(1 << each for each in lanes) >> 32 * word & 0xffffffff
    return expected


def inputs(element, rng):
    if FORMATS[element] in "efd":
        # Their sums and products are exact in any order.
        return [rng.choice([-1, 1]) * (rng.choice([2, 3]) if lane % 11 == 0 else 1)
                for lane in range(WAVE)]
    # Odd numbers keep a product from becoming zero.
    odd = rng.randrange(2)
    return [rng.randint(*extremes(element)) * bool(odd or rng.randrange(4)) | odd
            for _ in range(WAVE)]


def check(kind, element, size):
    rng = seeded(kind.__name__, element, size)
    texts = kind(element, {0: 0}, 0, size)
    sparse = rng.getrandbits(size) & rng.getrandbits(size) & rng.getrandbits(size)
    for active in 2 ** size - 1, rng.getrandbits(size), sparse:
        values = inputs(element, rng)
        xs = {lane: values[lane] for lane in range(size) if active >> lane & 1}
        rows = GPU.results(f"{kind.__name__}_{element}_{size}", element, Grid((size,), (size,)),
                           len(texts), values, active)
        for lane in xs:
            for (text, value), found in zip(kind(element, xs, lane, size).items(), rows[lane]):
                assert value in (None, found), \
                    f"{text} of {element} is {found}, not {value}, in lane {lane} of {xs}"


types = NUMBERS if "--full" in sys.argv else [
    "int", *(seeded("types").choice(some) for some in (NUMBERS[:4] + NUMBERS[5:8], NUMBERS[8:]))]
CHECKS = [*((kind, element, WAVE) for kind in (arithmetic, moves) for element in types),
          (moves, "int", 21), (ballots, "uint", WAVE), (ballots, "uint", 21)]
GPU = Gpu(WAVE, 6, [flag for flag in sys.argv[2:] if flag != "--full"],
          "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + "".join(
              kernel(f"{kind.__name__}_{element}_{size}", element, kind(element, {0: 0}, 0, size))
              for kind, element, size in CHECKS))
for each in CHECKS:
    check(*each)
