#!/usr/bin/python3
"""Counts the instructions of OpenCL's maths, from Lanes and from stock Clang with ROCm."""
import argparse
import re
import shlex
import statistics
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
UNARY = ("acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt cos cosh cospi erf erfc exp "
         "exp2 exp10 expm1 lgamma log log2 log10 log1p logb round rsqrt sin sinh sinpi sqrt tan "
         "tanh tanpi tgamma")
BINARY = "atan2 atan2pi fdim fmod hypot maxmag nextafter pow powr remainder"
ROUGH = "cos exp exp2 exp10 log log2 log10 recip rsqrt sin sqrt tan"
EXPRESSIONS = [
    *((real, call) for real in ("half", "float", "double") for call in [
        *(f"{name}(x)" for name in UNARY.split()), *(f"{name}(x, y)" for name in BINARY.split()),
        "x / y", "pown(x, (int)y)", "rootn(x, (int)y)", "pown(x, 2)", f"pow(x, ({real})2)",
        "sin(x) + cos(x)", "sincos(x, &y) + y", "fract(x, &y) + y", "mad(x, y, x)",
        "clamp(x, y, o[7])"]),
    *(("float", f"{kind}_{call}") for kind in ("half", "native") for call in [
        *(f"{name}(x)" for name in ROUGH.split()), "divide(x, y)", "powr(x, y)"]),
    *(("float4", call) for call in [
        "length(x)", "normalize(x)", "fast_normalize(x)", "dot(x, y)", "exp(x)", "sin(x)",
        "as_float(convert_uchar4_sat_rte(x))"]),
    ("float", "clamp(x, 0.f, 1.f)"), ("float", "as_float(convert_int_sat_rte(x))"),
    ("float", "(vstore_half_rtz(x, i, (global half *)o + 999), x)"),
    ("int", "as_int(convert_float_rtz(x))")]


def count(command: list[str], expressions: list[tuple[str, str]]) -> list[int]:
    """For each, the instructions of a kernel that stores it, without waits and hints."""
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + "".join(
        f"kernel void k{index}(global {real} *o) {{ size_t i = get_local_id(0);\n"
        f"  {real} x = o[i], y = o[i + 256]; o[i] = {expression}; }}\n"
        for index, (real, expression) in enumerate(expressions))
    text = subprocess.run([*command, "-S", "-x", "cl", "-", "-o", "-"], input=source, text=True,
                          stdout=subprocess.PIPE, check=True).stdout
    bodies = re.findall(r"^k\d+:(.*?)^\.Lfunc_end", text, re.M | re.S)
    if called := set(re.findall(r"(\w+)@rel32@lo.*\n(?:.*\n){1,9}.*s_swappc", text)):
        raise SystemExit(f"{command[0]} did not inline {called}")
    return [len(re.findall(r"^\t(?!s_wait|s_delay|s_nop|s_clause)[a-z]", body, re.M))
            for body in bodies]


def compare(about: str, expressions: list[tuple[str, str]], own_flags: list[str]) -> None:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("rocm", help="the folder of ROCm's ocml.bc, from version 6.3 or later")
    parser.add_argument("gpus", nargs="+", metavar="GPU")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--flags", default="", help="as --flags=-cl-fast-relaxed-math")
    parser.add_argument("--above", type=float, default=1.25, help="list the ratios above this")
    options = parser.parse_args()
    for gpu in options.gpus:
        flags = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-O3", *own_flags,
                 "-mllvm", "-inline-threshold=100000", *shlex.split(options.flags)]
        ours = count([str(options.build / "bin/lanes-clang"), *flags,
                      "-fplugin-arg-lanes-only-source"], expressions)
        theirs = count(["clang-22", *flags, f"--rocm-device-lib-path={options.rocm}"], expressions)
        ratios = [own / other for own, other in zip(ours, theirs, strict=True)]
        print(f"{gpu}: {statistics.geometric_mean(ratios):.2f}x ROCm's over {len(ratios)} kernels, "
              f"at most {max(ratios):.2f}x")
        for (real, expression), own, other in zip(expressions, ours, theirs):
            if own > options.above * other:
                print(f"  {real:<7}{expression:<52}{own:5}{other:5}")


if __name__ == "__main__":
    compare(__doc__, EXPRESSIONS, [])
