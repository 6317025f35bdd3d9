"""Compares all that the NEON headers define, intrinsics aside, with stock Clang's."""

import re

from Support.run import run

TRIPLES = ["aarch64-linux-gnu", "aarch64-linux-android24", "arm64-apple-macos",
           "aarch64-pc-windows-msvc"]
HEADERS = {"arm_neon.h": 130, "arm_fp16.h": 1, "arm_bf16.h": 1}  # The fewest types in each.


def output(compiler, triple, source, *flags):
    return run([compiler, "--target=" + triple, "-ffreestanding", "-xc++", "-", "-o-", *flags],
               source)


def macros(preprocessed):
    names = re.findall(r"^#define (\w+)", preprocessed, re.M)
    helper_or_intrinsic = r"v\w+|(__noswap_|splat)\w+|__ai"
    return {name for name in names if not re.fullmatch(helper_or_intrinsic, name)}


def probes(types, enumerators):
    """Globals that record the identity and layout of each type, and each enumerator's value."""
    return "template <class> int identity;\n" + "".join(
        f"int *is_{name} = &identity<{name}>;\n"
        f"int layout_{name}[] = {{sizeof({name}), alignof({name})}};\n" for name in types
    ) + "".join(f"int value{name} = {name};\n" for name in enumerators)


for triple in TRIPLES:
    for header, fewest in HEADERS.items():
        include = f"#include <{header}>\n"
        stock = output("clang-22", triple, include, "-E", "-dD")
        missing = macros(stock) - macros(output("lanes-clang", triple, include, "-E", "-dD"))
        assert not missing, (triple, header, missing)

        types = sorted(set(re.findall(r"^(?:typedef .*|}) (\w+);", stock, re.M)))
        assert len(types) >= fewest, (triple, header, types)
        source = include + probes(types, sorted(set(re.findall(r"__ARM_FPM_(?!F|O)\w+", stock))))
        expected, actual = (
            re.findall(r"^@.*", output(compiler, triple, source, "-S", "-emit-llvm"), re.M)
            for compiler in ("clang-22", "lanes-clang"))
        assert expected and actual == expected, (triple, header, set(actual) ^ set(expected))
