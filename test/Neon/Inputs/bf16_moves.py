"""Every intrinsic that only moves bf16 compiles without +bf16, to the code that it has with it."""
import re
import sys

from Support.run import attempt, run

MOVES = r"v(?:ld[1-4]|st[1-4]|dup|get|set|copy|combine|create|reinterpret)\w*_bf16\w*"
tables = run(["lanes-tblgen", "--built-in", "--dump", "-I", sys.argv[1],
              sys.argv[1] + "/lanes/Defs/Arm/Neon/Neon.td"])
moves = re.findall(rf"^(\w+) ({MOVES})\((.*)\)", tables, re.M)
source = "#include <arm_neon.h>\n"
for returns, name, parameters in moves:
    arguments = ["1" if each.startswith("int ") else re.search(r"\w+$", each)[0]
                 for each in parameters.split(", ")]
    source += f"{returns} test_{name}({parameters}) {{ return {name}({', '.join(arguments)}); }}\n"
compiler = ["lanes-clang", "--target=aarch64-linux-gnu", "-S", "-xc", "-", "-o-"]
for level in "-O0", "-O2":
    without = run([*compiler, level], source)
    assert without == run([*compiler, level, "-march=armv8-a+bf16"], source), level
computing = "#include <arm_neon.h>\nbfloat16x4_t f(float32x4_t a) { return vcvt_bf16_f32(a); }"
assert "needs '+bf16'" in attempt(compiler, computing).stderr
print(len(moves), "intrinsics")
