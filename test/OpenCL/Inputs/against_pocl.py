"""usage: against_pocl.py PART [--full]

Compares the functions that Lanes lowers for the host with PoCL's.
"""
import math
import re
import sys

import pocl
from host_calls import ROWS, Batch, family, lowered_overloads, output, rounded, sample, ulp

# PoCL has no generic address space, and none of these extensions: see against_models.py.
FLAGS = ["-Xclang", "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,"
         "-__opencl_c_device_enqueue,-cl_khr_fp16,-cl_amd_media_ops,-cl_amd_media_ops2,"
         "-cl_khr_extended_bit_ops,-cl_intel_bfloat16_conversions,-cl_ext_float_atomics,"
         "-__opencl_c_integer_dot_product_input_4x8bit,"
         "-__opencl_c_integer_dot_product_input_4x8bit_packed"]
KERNEL = "kernel void run(global char *memory) { all_calls(memory, get_global_id(0)); }"
PARTS = {"conversions": r"convert_.*", "memory": r"v(load|store).*|atom.*(?<!fence)|prefetch",
         "arithmetic": r"(?!convert_|vload|vstore|atom|prefetch).*(?<!fence)"}

# The ulps by which two correct results may differ. Sums may cancel, so theirs count at `scale`.
ULPS = {"rsqrt": 4, "sqrt": 3, "degrees": 4, "radians": 4, "length": 8, "distance": 12,
        "normalize": 8}
SUMS = {"mad": 1e4, "mix": 200, "smoothstep": 4, "dot": 4e4, "cross": 2e4}
ROUGH = re.compile(r"(native|half|fast)_.*")


def spans(call):
    """Keeps the arguments to where the specification defines a result."""
    name, shapes = call.overload.name, call.takes
    if name in ("mul24", "mad24"):
        span = (-2 ** 23, 2 ** 23 - 1) if shapes[0].element == "int" else (0, 2 ** 24 - 1)
        return [span, span, None]
    if name == "smoothstep":
        return [(-100, -1), (1, 100), (-120, 120)]
    if name == "mix":
        return [(-100, 100), (-100, 100), (0, 1)]
    if name in SUMS:
        return [(-100, 100)] * 3
    if ROUGH.fullmatch(name):
        return [(0.1, 1.4)] * 2
    if name == "ldexp":
        return [None, (-300, 300)]
    if name.startswith("atomic_flag"):
        return [(0, 1)] * 3
    if "cmpxchg" in name or "compare_exchange" in name:
        return [(1, 2), (1, 2), None, None, None, None]
    return [(0, 1) if shape.name == "size_t" else None for shape in shapes]


def is_undefined(call, lane, arguments):
    name = call.overload.name
    if name.startswith("vstorea_half3"):
        return lane == 4 * arguments[1] + 3  # The padding.
    if name == "clamp":
        return not arguments[1] <= arguments[2]
    if name in ("min", "max", "step"):
        return not all(map(math.isfinite, arguments))
    if name.startswith("convert_") and "_sat" not in name and not call.returns.is_float:
        bits, is_signed = call.returns.bits, call.returns.element[0] != "u"
        low = -2 ** (bits - 1) * is_signed
        return call.takes[0].is_float and not low <= arguments[0] <= low + 2 ** bits - 1
    return False


def pocl_is_wrong(call, shape, ours, arguments):
    """Whether ours is the specification's result, in the cases where PoCL 3.1 gives another."""
    name, x = call.overload.name, arguments[0]
    if name == "frexp" and not shape.is_float:
        return ours == math.frexp(x)[1]
    if name == "fract" and shape is call.returns and (x == 0 or math.isinf(x)):
        return ours == 0 and math.copysign(1, ours) == math.copysign(1, x)
    if name == "ldexp" and shape.element == "float":
        return ours == rounded("float", math.ldexp(*arguments))
    return name == "normalize" and x != x and ours != ours


def agree(name, shape, ours, theirs):
    if not shape.is_float or not math.isfinite(ours) or not math.isfinite(theirs):
        return ours == theirs or (ours != ours and theirs != theirs)
    if ROUGH.fullmatch(name):
        return abs(ours - theirs) <= 8192 * ulp("float", max(abs(theirs), 0.01))
    if name in SUMS:
        return abs(ours - theirs) <= 4 * ulp(shape.element, SUMS[name])
    if name in ULPS:
        return abs(ours - theirs) <= ULPS[name] * ulp(shape.element, theirs)
    # Either zero is a minimum or a maximum of the two.
    return ours == theirs and (math.copysign(1, ours) == math.copysign(1, theirs)
                               or re.fullmatch(r"f?(min|max)(mag)?|clamp", name))


def first_difference(call, ours, theirs):
    for shape, place in call.outputs:
        tables = output(ours, shape, place), output(theirs, shape, place)
        if tables[0] == tables[1]:
            continue
        for row, our_row, their_row in zip(call.inputs(), *map(shape.rows, tables)):
            for lane, pair in enumerate(zip(our_row, their_row)):
                if agree(call.overload.name, shape, *pair):
                    continue
                arguments = [each[lane % len(each)] for each in row]
                if not (is_undefined(call, lane, arguments)
                        or pocl_is_wrong(call, shape, pair[0], arguments)):
                    return f"{call.overload} of {row}, lane {lane}: {pair[0]}, not {pair[1]}"
    return None


def statement_for_pocl(call):
    """Its compare-exchanges take `expected` only in private memory."""
    if "compare_exchange" not in call.overload.name:
        return call.statement()
    return re.sub(r", \(__(global|local) ", ", (__private ", call.statement())


def main(part, *options):
    chosen = lowered_overloads(FLAGS, re.compile(PARTS[part]).fullmatch)
    if "--full" not in options:
        chosen = sample(chosen, family)
    differences = []
    for first in range(0, len(chosen), 1000):
        batch = Batch(chosen[first:first + 1000], spans)
        ours = batch.run_on_host([*FLAGS, "-O1"])
        theirs = pocl.run_kernel(batch.source(statement_for_pocl) + KERNEL, batch.memory, ROWS)
        assert ours != batch.memory
        differences += filter(None, (first_difference(call, ours, theirs) for call in batch.calls))
    print("\n".join(differences))
    print(f"{len(chosen)} overloads, {len(differences)} differ")
    sys.exit(bool(differences))


main(*sys.argv[1:])
