"""usage: packaged_kernels.py FOLDER PACKAGE LEAST [FLAG...]

Links, without ROCm, every kernel file of a Debian package that stock Clang compiles. There must be
LEAST of them. The package is fetched and unpacked in FOLDER, unless that is there already.
"""
import collections
import pathlib
import re
import sys
import tempfile

from Support.run import attempt, run

TARGET = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-w", *sys.argv[4:]]


def unpack(package, folder):
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        run(["apt-get", "download", package], cwd=scratch)
        run(["sh", "-c", "mkdir files && dpkg-deb --fsys-tarfile *.deb | tar -xC files --wildcards "
             + ("'*tests/cl/*'" if package == "piglit" else "'*/kernels/*'")], cwd=scratch)
        pathlib.Path(scratch, "files").rename(folder)


def arguments(path):
    """piglit states a kernel's source file, version and options in the test itself."""
    text = path.read_text(errors="replace")
    stated = dict(re.findall(r"^(\w+) *: *([^#\n]*?) *(?:#.*)?$", text, re.M))
    source = path.parent / (stated.get("program_source_file") or path.name)
    return ["-x", "cl", str(source), f"-I{path.parent}",
            *["-cl-std=CL2.0"] * (stated.get("clc_version_min") == "20"),
            *re.findall(r"-D *\S+|-cl-std=\S+", stated.get("build_options", ""))]


def outcome(path, output):
    flags = [*arguments(path), *TARGET, "-o", output]
    linked = attempt(["lanes-clang", *flags])
    if not linked.returncode:
        return "links"
    if attempt(["clang-22", "-nogpulib", "-c", *flags]).returncode:
        return "stock fails too"
    print(f"{path}:\n{linked.stderr[:600]}", flush=True)
    return "fails"


def main(folder, package, least):
    if not folder.exists():
        unpack(package, folder)
    with tempfile.TemporaryDirectory() as scratch:
        counts = collections.Counter(outcome(path, scratch + "/k.hsaco")
                                     for path in sorted(folder.rglob("*"))
                                     if path.suffix in (".cl", ".program_test"))
    print(package, dict(counts))
    assert not counts["fails"] and counts["links"] >= least


main(pathlib.Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
