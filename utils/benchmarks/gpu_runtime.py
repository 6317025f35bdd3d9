#!/usr/bin/python3
"""Counts the instructions of OpenCL's other builtins, from Lanes and from stock Clang with ROCm."""
from gpu_maths import compare

COLLECTIVES = [f"{scope}_group_{form}_{operation}(x)" for scope in ("sub", "work")
               for form in ("reduce", "scan_inclusive", "scan_exclusive")
               for operation in ("add", "min")]
EXPRESSIONS = [
    *(("int", f"get_{name}(0)") for name in ("global_id", "global_size", "local_size",
                                             "num_groups")),
    *(("int", call) for call in [
        "x + y", "mul24(x, y)", "mad24(x, y, x)", "get_sub_group_id()", "get_sub_group_size()",
        "(o[i + 99] = x, barrier(CLK_LOCAL_MEM_FENCE), y)", "atomic_add(o + y, x)",
        "atomic_or(o + y, x)", "atomic_max(o + y, x)", "sub_group_any(x)", "work_group_any(x)",
        "work_group_broadcast(x, 3)"]),
    ("ulong", "mul_hi(x, y)"), ("uint", "rotate(x, y)"), ("ulong", "rotate(x, 13ul)"),
    ("uint", "bitselect(x, y, o[7])"), ("float", "sub_group_broadcast(x, 3)"),
    *((element, call) for element in ("int", "float", "long", "double", "half")
      for call in COLLECTIVES)]

if __name__ == "__main__":
    compare(__doc__, EXPRESSIONS, ["-cl-std=CL2.0", "-w"])
