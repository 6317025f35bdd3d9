"""Measures what a pack of 10,000 intrinsics adds to a compilation. It is not a test."""

import os
import statistics
import subprocess
import tempfile

PACK = """include "lanes/Lanes.td"
def : Library<"pack">;
defvar Counts = !foreach(n, !range(%d), Count<n>);
def : Family<"multiply_{U}_add_{V}", "Multiply by {U}, add {V} and shift."> {
  let For = [Each<U, Counts>, Each<V, Counts>];
  let Returns = s32;
  let Takes = (args s32:$a, LeftShift<s32>:$n);
  let Lowering = (shl (add (mul $a, U), V), $n);
}
"""
SOURCE = '#include "pack.h"\nint f(int a) { return multiply_0_add_0(a, 1); }\n'


def cpu_time(folder):
    command = ["lanes-clang", "--target=aarch64-linux-gnu", "-O2", "-c", "use.c",
               "-fplugin-arg-lanes-pack=pack.lanes"]
    process = subprocess.Popen(command, cwd=folder)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return usage.ru_utime + usage.ru_stime


with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
    for folder, side in (small, 1), (large, 100):
        for name, text in ("pack.td", PACK % side), ("use.c", SOURCE):
            with open(os.path.join(folder, name), "w") as file:
                file.write(text)
        subprocess.run(["lanes-tblgen", "pack.td", "-o", "pack.lanes"], cwd=folder, check=True)
    added = statistics.median(cpu_time(large) - cpu_time(small) for _ in range(300))
    print(f"{os.path.getsize(large + '/pack.lanes')} bytes add {added * 1000:.2f} ms")
