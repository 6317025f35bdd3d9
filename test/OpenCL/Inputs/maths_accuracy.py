"""usage: maths_accuracy.py [--full] [--lanes N] [--types TYPE,...] [--only REGEX] FLAG...

Runs the amdgcn IR of each mathematical function on the host, and holds it to the ulp limits and
the special values of the OpenCL C specification. MPFR gives the exact results.
"""
import argparse
import ctypes
import math
import pathlib
import re
import sys
import tempfile

from gpu_model import for_host
from stock_header import PRAGMAS, compile_text
from Support.run import run
from Support.seeds import SEED

FORMATS = {"half": (16, 11, 16), "float": (32, 24, 128), "double": (64, 53, 1024)}
# The limits for halves and for the wider types. 0.5 is correct rounding.
LIMITS = {
    (0.5, 0.5): "ceil copysign fabs fdim floor fma fmax fmin fmod fract frexp ilogb ldexp logb "
                "maxmag minmag modf nextafter remainder remquo rint round sqrt trunc",
    (1, 2): "rsqrt",
    (2, 2): "cbrt log1p",
    (2, 3): "exp exp2 exp10 expm1 log log2 log10",
    (2, 4): "acos acosh asin asinh cos cosh cospi hypot sin sincos sinh sinpi",
    (2, 5): "acospi asinpi atan atanh atanpi tan tanh",
    (2, 6): "atan2 atan2pi tanpi",
    (4, 16): "erf erfc pow pown powr rootn tgamma",
    # The specification sets no limit for these.
    (4, 1024): "lgamma lgamma_r",
    (None, 8192): "half_cos half_divide half_exp half_exp2 half_exp10 half_log half_log2 "
                  "half_log10 half_powr half_recip half_rsqrt half_sin half_sqrt half_tan",
}
TAKES = {"rr": "atan2 atan2pi copysign divide fdim fmax fmin fmod hypot maxmag minmag nextafter "
               "pow powr remainder remquo", "rn": "ldexp pown rootn", "rrr": "fma"}
STORES = {"fract": "", "modf": "", "sincos": "", "frexp": "int", "lgamma_r": "int", "remquo": "int"}
IN_MPFR = {"fabs": "abs", "fdim": "dim", "fmax": "max", "fmin": "min", "tgamma": "gamma",
           "divide": "div"}


class Job(ctypes.Structure):
    _fields_ = [
        ("name", ctypes.c_char_p), ("takes", ctypes.c_char_p),
        ("tested", ctypes.c_void_p), ("oracle", ctypes.c_void_p), ("format", ctypes.c_int * 3),
        *((name, ctypes.c_int) for name in "is_mpfr flushes may_flush is_relaxed "
                                           "has_free_zero_sign samples seed".split()),
        *((name, ctypes.c_double) for name in ["ulps", "least_result", "max_argument"])]


class Case:
    def __init__(self, name, real, ulps):
        self.name, self.real, self.ulps = name, real, ulps
        self.stem = name.removeprefix("half_")
        self.symbol = f"{name}_of_{real}"
        self.takes = next((key for key, names in TAKES.items() if self.stem in names.split()), "r")

    def source(self, lanes):
        width, first = (lanes, ".s0") if lanes > 1 else ("", "")
        arguments = [f"*(global {'int' if kind == 'n' else self.real}{width} *)(in + {32 * index})"
                     for index, kind in enumerate(self.takes)] + ["&second"] * (self.name in STORES)
        return (f"void {self.symbol}(global char *in, global double *out) {{\n"
                f"  {STORES.get(self.name) or self.real}{width} second = 0;\n"
                f"  out[0] = {self.name}({', '.join(arguments)}){first};\n"
                f"  out[1] = second{first};\n}}\n")

    def job(self, library, flags, flushes, samples):
        is_mpfr = not hasattr(library, "exact_" + self.stem)
        oracle = "mpfr_" + IN_MPFR.get(self.stem, self.stem) if is_mpfr else "exact_" + self.stem
        if self.stem in ("ceil", "floor", "round", "trunc"):
            oracle = "mpfr_rint_" + self.stem
        is_relaxed, is_rough = "-cl-fast-relaxed-math" in flags, self.stem != self.name
        ulps = self.ulps
        if self.symbol == "sqrt_of_float" and "-cl-fp32-correctly-rounded-divide-sqrt" not in flags:
            ulps = 3
        return Job(
            self.symbol.encode(), self.takes.encode(),
            *(ctypes.cast(getattr(library, each), ctypes.c_void_p)
              for each in (self.symbol, oracle)),
            FORMATS[self.real], is_mpfr, self.real == "float" and flushes,
            self.real == "float" and (flushes or is_rough or is_relaxed),
            is_relaxed, is_relaxed or self.name in ("fmax", "fmin", "maxmag", "minmag"), samples,
            SEED, 8192 if is_relaxed and ulps > 0.5 else ulps, self.stem.startswith("lgamma"),
            2**16 if is_rough and self.stem in ("sin", "cos", "tan") else math.inf)


def build(flags, source):
    """The code with its model and its checker, and whether it flushes subnormal floats."""
    ir = compile_text(["lanes-clang"], ["--target=amdgcn-amd-amdhsa", "-cl-std=CL2.0", *flags,
                                        "-fvisibility=default", "-S", "-emit-llvm"],
                      PRAGMAS + source)
    flushes = "preserve-sign" in ir
    # The back end turns divisions and roots that may be inexact into its approximations.
    ir = run(["opt", "-S", "-passes=function(scalarizer,amdgpu-codegenprepare)"], ir)
    ir = re.sub(r"@llvm\.((exp|log)\d*)\.f32", r"@model_expanded_\1", for_host(ir))
    # Only GPUs that flush have a multiply-add that rounds twice, and only for floats.
    ir = re.sub(r"^declare .*@llvm\.fma\..*", "", ir, flags=re.M)
    ir = re.sub(r"(call .*@llvm\.)fmuladd(?=\.f" + ("[16]" if flushes else "") + ")", r"\1fma", ir)
    parts = [pathlib.Path(__file__).with_name(f"maths_{part}.c")
             for part in ("instructions", "oracle", "check")]
    with tempfile.TemporaryDirectory() as folder:
        run(["clang-22", "-D_GNU_SOURCE", "-Wno-override-module", "-fPIC", "-shared",
             "-Wl,--no-undefined,--wrap=frexpf", *parts, "-x", "ir", "-", "-lmpfr", "-lm",
             "-o", folder + "/code.so"], ir)
        return ctypes.CDLL(folder + "/code.so"), flushes


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--lanes", type=int, default=1)
    parser.add_argument("--types", default="half,float,double")
    parser.add_argument("--only", default=".*")
    options, flags = parser.parse_known_args()
    cases = [Case(name, real, limits[real != "half"])
             for limits, names in LIMITS.items() for name in names.split()
             for real in options.types.split(",")
             if re.fullmatch(options.only, name) and (limits[0] or real == "float")]
    library, flushes = build(flags, "".join(case.source(options.lanes) for case in cases))
    library.check.restype = ctypes.c_double
    failed = []
    for case in cases:
        job = case.job(library, flags, flushes, 20_000 if options.full else 800)
        worst = library.check(ctypes.byref(job))
        print(f"{case.symbol} {worst:.2f}")
        if worst > job.ulps:
            failed.append(case.symbol)
    if failed or not cases:
        sys.exit(f"past their limits, of {len(cases)}: {' '.join(failed)}")


if __name__ == "__main__":
    main()
