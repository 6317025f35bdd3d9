"""usage: code_objects.py FLAG... [--only=PREFIX] [--full]

Links a call of each overload that needs no ROCm into a code object, without undefined symbols.
"""
import re
import sys
import tempfile

from host_calls import family, sample
from stock_header import SUB_GROUP_EXTENSIONS, calls, overloads, run

NEEDS_ROCM = re.compile(r"\w+_event(_\w+)?|enqueue_marker|get_default_queue|is_valid_reserve_id")
flags = ["--target=amdgcn-amd-amdhsa", "-cl-std=CL3.0", *SUB_GROUP_EXTENSIONS,
         *(flag for flag in sys.argv[1:] if not flag.startswith("--"))]
only = next((flag.partition("=")[2] for flag in sys.argv if flag.startswith("--only=")), "")
chosen = [each for each in overloads([*flags, "-nogpulib"])
          if re.match(only, each.name) and not NEEDS_ROCM.fullmatch(each.name)]
if "--full" in sys.argv:
    chosen = sample(chosen, family)
else:
    chosen = sample(chosen, lambda each: re.sub(r"_rt.$", "", family(each)[0]))
with tempfile.TemporaryDirectory() as folder:
    run(["lanes-clang", *flags, "-w", "-x", "cl", "-", "-o", folder + "/k"], calls(chosen, 10))
    symbols = run(["llvm-nm", folder + "/k"])
assert " U " not in symbols and re.search(r" [Tt] f0$", symbols, re.M)
print(len(chosen), "overloads")
