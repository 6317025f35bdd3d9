"""Counts the llvm.amdgcn.* intrinsics that calls of our builtins put in the IR."""

import re

from . import catalog
from .compiler import GpuCompiler, lines_of

GPUS = ["gfx1030", "gfx1201", "gfx1250", "gfx950", "gfx1100", "gfx90a", "gfx700", "gfx942"]


def base_name(name, known):
    """Drops the types that follow the name of an overloaded intrinsic."""
    while name not in known:
        name = name.rsplit(".", 1)[0]
    return name


def main():
    listing = catalog.llvm_header("llvm/IR/IntrinsicsAMDGPU.h")
    known = set(re.findall(r"// llvm\.(amdgcn\.\S+)", listing))
    waiting = catalog.load()
    reached = set()
    for gpu in GPUS:
        compiler = GpuCompiler(gpu)
        builtins = catalog.one_of_each(compiler.available(waiting),
                                       lambda b: b.intrinsics or b.name, gpu)
        compiler.learn_values(builtins)
        lines = lines_of([compiler.at_both_ends(builtin) for builtin in builtins])
        code = compiler.run(["-O0", "-S", "-emit-llvm", "-o", "-"], lines).stdout
        reached |= {base_name(name, known)
                    for name in re.findall(r"^declare .*@llvm\.(amdgcn\.[\w.]+)", code, re.M)}
        waiting = [b for b in waiting if not b.intrinsics or not reached.issuperset(b.intrinsics)]
    for name in sorted(known - reached):
        print("unreached:", name)
    print(f"{len(reached)} of {len(known)} intrinsics are reachable")


if __name__ == "__main__":
    main()
