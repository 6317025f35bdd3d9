"""Every builtin of stock Clang has the same type in Lanes, in each language."""

import re

from Support.run import attempt

from . import catalog
from .catalog import PREFIX

TARGET = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx942"]
HIP = ["-x", "hip", "-nogpuinc", "--offload-arch=gfx942"]
LANGUAGES = [
    [*TARGET, "-x", "c"],
    [*TARGET, "-x", "c++"],
    [*TARGET, "-x", "cl", "-cl-std=CL1.2"],
    [*TARGET, "-x", "cl", "-cl-std=CL2.0"],
    [*HIP, "--cuda-device-only"],
    [*HIP, "--cuda-host-only"],
]
# Outside OpenCL these give vectors of _Float16, as in Clang after 22.
LATER_RESULT = re.compile(r"cvt_(pk|sr_pk|scale_pk\d+)_f16_\w+")


def declared_types(program, flags, names):
    # The calls lack arguments, but they make the compiler declare the names.
    source = "void f(void) {\n" + "".join(f"{PREFIX}{name}();\n" for name in names) + "}"
    dump = attempt([program, *flags, "-nogpulib", "-fsyntax-only", "-ferror-limit=0",
                    "-fno-caret-diagnostics", "-Xclang", "-ast-dump", "-"], source).stdout
    types = {}
    for name, type in re.findall(rf"FunctionDecl .* {PREFIX}(\w+) '([^']*)'", dump):
        # Stock's optional last operand is an overload here.
        if name.endswith("_iu8"):
            type = type.replace(", ...", "")
        type = re.sub(r" noexcept| __attribute__\(\(noreturn..", "", type)
        types.setdefault(name, set()).add(type)
    return types


def main():
    names = sorted(catalog.stock_names())
    problems = []
    for flags in LANGUAGES:
        ours, theirs = (declared_types(p, flags, names) for p in ("lanes-clang", "clang-22"))
        if "cl" not in flags:
            for name in filter(LATER_RESULT.fullmatch, names):
                theirs[name] = {type.replace("__fp16", "_Float16") for type in theirs[name]}
        problems += [f"{name} with {flags}: {ours.get(name)}, not {theirs[name]}"
                     for name in names if not theirs[name] <= ours.get(name, set())]
    defined = {builtin.name for builtin in catalog.load()}
    problems += [f"{name} is left to Clang" for name in names if name not in defined]
    catalog.finish(problems, f"{len(names)} builtins in {len(LANGUAGES)} languages")


if __name__ == "__main__":
    main()
