"""Counts the instructions of small accesses, with Lanes and with Clang's masked builtins."""

import argparse
import itertools
import re
import sys

from Support.run import run

TARGETS = {
    "neon": ["--target=aarch64-linux-gnu"],
    "amdgcn": ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib"],
    "x86-64-v3": ["--target=x86_64-linux-gnu", "-march=x86-64-v3"],
}
LANES = """#include <lanes/spmd.h>
#define GATHER(index) lanes_gather(p, index, mask, v)
#define SCATTER(index, value) lanes_scatter(p, index, value, mask)
#define LOAD lanes_load(p, mask, v)
#define STORE lanes_store(p, v, mask)
"""
STOCK = """#define ON __builtin_convertvector(mask, Bools)
#define GATHER(index) __builtin_masked_gather(ON, index, p, v)
#define SCATTER(index, value) __builtin_masked_scatter(ON, index, value, p)
#define LOAD __builtin_masked_load(ON, p, v)
#define STORE __builtin_masked_store(ON, v, p)
"""
INDICES = {"uniform": "(Index)i", "consecutive": "i + lane", "reversed": "i - lane",
           "stride2": "i + lane * 2", "stride3": "i + lane * 3", "stride4": "i + lane * 4",
           "far": "i + lane * 100", "unknown_stride": "lane * i", "irregular": "index"}
BODIES = {"load": "return LOAD;", "store": "STORE; return v;"}
for name, formula in INDICES.items():
    BODIES[f"gather_{name}"] = f"return GATHER({formula});"
    BODIES[f"scatter_{name}"] = f"SCATTER({formula}, v); return v;"
BODIES["gather_fields"] = ("Index at = (i + lane) * 3;"
                           "return GATHER(at) * GATHER(at + 1) + GATHER(at + 2);")
BODIES["scatter_fields"] = ("Index at = (i + lane) * 3; SCATTER(at, v); SCATTER(at + 1, v + v);"
                            "SCATTER(at + 2, v * v); return v;")
MASKS = {"on": "-1", "some": "lane != 1", "unknown": "v > 0"}
SIZES = {"char": 1, "short": 2, "int": 4, "unsigned": 4, "float": 4, "long": 8, "double": 8}
# Element, lanes, mask element and index element.
SHAPES = [("float", 4, "int", "int"), ("double", 2, "long", "long"), ("short", 8, "short", "int"),
          ("float", 8, "int", "int"), ("float", 4, "int", "unsigned"), ("float", 3, "int", "int"),
          ("double", 4, "long", "int"), ("char", 16, "char", "int"), ("int", 4, "int", "long")]


def functions(shapes):
    text = ""
    for (element, lanes, truth, index), body, mask in itertools.product(shapes, BODIES, MASKS):
        # Clang 22 scales a scatter's indices by their own size, so it would do another job.
        if body.startswith("scatter") and SIZES[element] != SIZES[index]:
            continue
        vector = f"__attribute__((ext_vector_type({lanes})))"
        text += f"""
{element} {vector} {body}_{mask}_{element}{lanes}_{index}(
    {element} {vector} v, {element} *p, {index} i, {index} {vector} index) {{
  typedef {index} {vector} Index; typedef _Bool {vector} Bools; typedef {truth} {vector} Mask;
  Index lane = {{{", ".join(map(str, range(lanes)))}}};
  Mask mask = {MASKS[mask].replace("lane", "__builtin_convertvector(lane, Mask)")};
  {BODIES[body]}
}}"""
    return text


def lengths(compiler, flags, source):
    assembly = run([compiler, *flags, "-O2", "-S", "-xc", "-", "-o", "-"], source)
    found = re.findall(r"^([a-z]\w+):(.*?)^\.Lfunc_end", assembly, re.M | re.S)
    return {name: len(re.findall(r"^\t(?!ret|s_setpc)[a-z]", body, re.M)) for name, body in found}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--full", action="store_true")
    options = parser.parse_args()
    shapes = SHAPES if options.full else SHAPES[:2]
    source = functions(shapes)
    ours = lengths("lanes-clang", TARGETS[options.target], LANES + source)
    stock = lengths("clang-22", TARGETS[options.target], STOCK + source)
    assert len(ours) == len(stock) == source.count("Mask mask =")
    for name, length in ours.items():
        print(name, length, "LONGER than" if length > stock[name] else "against", stock[name])
    print(f"{len(ours)} cases: {sum(ours.values())} instructions against {sum(stock.values())}")
    sys.exit(any(length > stock[name] for name, length in ours.items()))


if __name__ == "__main__":
    main()
