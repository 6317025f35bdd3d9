"""usage: packaged_kernels.py FOLDER [FLAG...]

Compiles and links every kernel file under FOLDER that stock Clang accepts, such as those of an
unpacked piglit or darktable. It is not part of the test suite.
"""
import collections
import pathlib
import re
import subprocess
import sys

TARGET = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-w", "-o", "/dev/null", *sys.argv[2:]]


def attempt(*command):
    return subprocess.run([*command, *TARGET], capture_output=True, text=True, errors="replace",
                          timeout=300)


def arguments(path):
    """piglit states a kernel's source file, version and options in the test itself."""
    text = path.read_text(errors="replace")
    stated = dict(re.findall(r"^(\w+) *: *([^#\n]*?) *(?:#.*)?$", text, re.M))
    source = path.parent / (stated.get("program_source_file") or path.name)
    return ["-x", "cl", str(source), f"-I{path.parent}",
            *["-cl-std=CL2.0"] * (stated.get("clc_version_min") == "20"),
            *re.findall(r"-D *\S+|-cl-std=\S+", stated.get("build_options", ""))]


def outcome(path):
    flags = arguments(path)
    if attempt("clang-22", "-nogpulib", "-fsyntax-only", *flags).returncode:
        return "stock rejects"
    linked = attempt("lanes-clang", *flags)
    if not linked.returncode:
        return "links"
    if attempt("lanes-clang", "-nogpulib", "-c", *flags).returncode:
        return "stock crashes" if attempt("clang-22", "-nogpulib", "-c", *flags).returncode \
            else "FAILS"
    return "needs ROCm" if "needs the ROCm" in linked.stderr else "compiles, but does not link"


counts = collections.Counter()
for path in sorted(pathlib.Path(sys.argv[1]).rglob("*")):
    if path.suffix not in (".cl", ".program_test"):
        continue
    counts[result := outcome(path)] += 1
    if result != "links":
        print(f"{path}: {result}", flush=True)
print(dict(counts))
sys.exit(counts["FAILS"] > 0)
