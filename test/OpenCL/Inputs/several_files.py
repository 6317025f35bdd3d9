"""Runs what the linker makes of two sources: one calls the other's kernel and collective."""
import pathlib
import shlex
import tempfile

from gpu_model import Grid, Model
from Support.run import attempt, run

CALLEES = """
int total(int x) { return work_group_reduce_add(x); }
__attribute__((reqd_work_group_size(32, 1, 1)))
kernel void inner(global int *out, global const int *in) {
  local int mirror[96];
  size_t own = get_local_id(0), size = get_enqueued_local_size(0);
  mirror[own] = in[own];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[2 * own] = 1000 * size + mirror[size - 1 - own];
}
"""
CALLER = """
int total(int x);
kernel void inner(global int *out, global const int *in);
__attribute__((reqd_work_group_size(96, 1, 1)))
kernel void outer(global int *out, global const int *in) {
  inner(out, in);
  out[2 * get_local_id(0) + 1] = total(in[get_local_id(0)]);
}
"""


def linked_ir(level):
    with tempfile.TemporaryDirectory() as folder:
        sources = [pathlib.Path(folder, name) for name in ("callees.cl", "caller.cl")]
        for path, text in zip(sources, (CALLEES, CALLER)):
            path.write_text(text)
        command = ["lanes-clang", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-cl-std=CL2.0",
                   level, "-Werror", *sources, "-save-temps=obj", "-o", folder + "/k"]
        run(command)
        # With an option for the linker, the driver would not take the sources to be all there is.
        link = shlex.split(attempt([*command, "-###"]).stderr.splitlines()[-1])
        run([*link, "--save-temps"])
        return run(["llvm-dis", folder + "/k.0.5.precodegen.bc", "-o", "-"])


for level in "-O0", "-O2":
    gpu = Model(32, 6, linked_ir(level))
    for name, size in ("inner", 32), ("outer", 96):
        inputs = list(range(7, 7 + size))
        rows = gpu.results(name, "int", Grid((size,), (size,)), 2, inputs)
        total = sum(inputs) if name == "outer" else 0
        assert rows == [(1000 * size + x, total) for x in inputs[::-1]], (level, name, rows)
