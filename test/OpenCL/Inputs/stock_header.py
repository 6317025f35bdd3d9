"""Reads the overloads of stock Clang's opencl-c.h, the oracle for names and prototypes."""
import re
from typing import NamedTuple

from Support.run import run

AMDGCN = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-nogpulib"]
ARM = [f"-Dcl_arm_integer_dot_product_{name}" for name in
       ["int8", "accumulate_int8", "accumulate_int16", "accumulate_saturate_int8"]]
# Stock Clang must be told of the extensions that Lanes adds on amdgcn.
SUB_GROUP_EXTENSIONS = ["-Xclang", "-cl-ext=" + ",".join("+cl_khr_subgroup_" + name for name in [
    "ballot", "clustered_reduce", "extended_types", "non_uniform_arithmetic", "non_uniform_vote",
    "rotate", "shuffle", "shuffle_relative"])]
WHOLE_HEADER = ["-cl-no-stdinc", "-Xclang", "-finclude-default-header"]
TYPE_WORD = re.compile(
    r"\*|const|volatile|(__)?(global|local|private|constant|read_only|write_only|read_write)"
    r"|u?(char|short|int|long)\d*|(half|float|double)\d*|void|bool|\w+_t"
    r"|(atomic|memory|cl|clk)_\w+")


class Overload(NamedTuple):
    name: str
    returns: str
    takes: tuple

    def __str__(self):
        return f"{self.returns} {self.name}({', '.join(self.takes)})"


def compile_text(compiler, flags, source):
    return run([*compiler, *flags, "-x", "cl", "-", "-o", "-"], source)


def parse_type(text):
    words = re.findall(r"\w+|\*", text.replace("unsigned ", "u"))
    kept = " ".join(word for word in words if TYPE_WORD.fullmatch(word))
    return kept + "".join(re.findall(r"\[\d\]", text))


def overloads(flags):
    text = compile_text(["clang-22"], [*flags, *WHOLE_HEADER, "-E", "-P"], "")
    text = re.sub(r"^#.*|__attribute__\(\((const|pure|convergent)\)\)", "", text, flags=re.M)
    found = re.findall(r"(\w+)\s+__attribute__\(\(overloadable\)\)\s+(\w+)\s*\(([^()]*)\)\s*;",
                       text.replace("unsigned ", "u"))
    if len(found) != text.count("((overloadable))"):
        raise SystemExit("some of the header's prototypes were not understood")
    return list(dict.fromkeys(
        Overload(name, returns, tuple(parse_type(each) for each in takes.split(",")
                                      if each.strip() not in ("", "void")))
        for returns, name, takes in found))


def declaration(type_name, name):
    base, bracket, size = type_name.partition("[")
    return f"{base} {name}{bracket}{size}"


PRAGMAS = "".join(
    f"#ifdef {name}\n#pragma OPENCL EXTENSION {name} : enable\n#endif\n"
    for name in ["cl_khr_fp16", "cl_khr_fp64", "cl_khr_3d_image_writes", "cl_khr_gl_msaa_sharing"])


def calls(chosen, batch=100):
    """Source that calls each overload once and keeps the result."""
    source = [PRAGMAS]
    for first in range(0, len(chosen), batch):
        some = chosen[first:first + batch]
        names = {each: f"a{i}" for i, each in enumerate(dict.fromkeys(
            each for overload in some for each in overload.takes))}
        parameters = [declaration(*pair) for pair in names.items()]
        source.append(f"void f{first}({', '.join(['global char *out'] + parameters)}) {{")
        for index, overload in enumerate(some):
            call = f"{overload.name}({', '.join(names[each] for each in overload.takes)})"
            if overload.returns != "void" and not re.search(r"(?<!size)_t$", overload.returns):
                call = f"*(volatile global {overload.returns} *)(out + {128 * index}) = {call}"
            source.append(call + ";")
        source.append("}")
    return "\n".join(source)


def remaining_calls(ir):
    """The symbols that the IR leaves undefined, each with its source name."""
    return {symbol: rest[:int(length)] for symbol, length, rest
            in re.findall(r"^declare .*?@(_Z(\d+)(\w+))\(", ir, re.M)}
