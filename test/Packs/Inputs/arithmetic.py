"""arithmetic.py SEED: writes a pack and a program that checks it.

Each seeded expression is defined twice, over literals and over immediates. Both
must give what Python's integers give, wrapped to 64 bits.
"""

import operator
import random
import sys

EDGES = [0, 1, 2, 31, 32, 63, -1, -7, 2**31 - 1, 2**31, -2**31, 2**32 - 1, 2**32, 2**63 - 1,
         1 - 2**63]
TESTS = {name: getattr(operator, name) for name in ["eq", "ne", "lt", "le", "gt", "ge"]}


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) if b else 0


OPERATIONS = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul, "and": operator.and_,
    "or": operator.or_, "xor": operator.xor, "min": min, "max": max, "div": quotient,
    "rem": lambda a, b: a - b * quotient(a, b), "shl": lambda a, b: a << min(b % 2**64, 64),
    "shr": lambda a, b: a >> min(b % 2**64, 64), **TESTS}


def wrapped(number):
    return (number + 2**63) % 2**64 - 2**63


def expression(choose, leaves, depth):
    """Gives a dag whose leaves are {0}, {1} and {2}, and its value."""
    if not depth:
        index = choose.randrange(len(leaves))
        return f"{{{index}}}", leaves[index]
    (left, a), (right, b) = (expression(choose, leaves, choose.randrange(depth)) for _ in "ab")
    name = choose.choice(list(OPERATIONS))
    if name in TESTS and choose.randrange(2):
        return (f"(select (not ({name} {left}, {right})), {left}, (neg {right}))",
                wrapped(-b if TESTS[name](a, b) else a))
    return f"({name} {left}, {right})", wrapped(int(OPERATIONS[name](a, b)))


def main():
    choose = random.Random(int(sys.argv[1]))
    cases = [([2**31, 1, 0], "(add {0}, {1})", 2**31 + 1)]
    for _ in range(300):
        leaves = choose.choices(EDGES, k=3)
        cases.append((leaves, *expression(choose, leaves, 3)))
    with open("sums.td", "w") as pack, open("sums.c", "w") as program:
        pack.write("""include "lanes/Lanes.td"
def : Library<"sums">;
def Any : Imm<s64, (anyValue)>;
class Sum<string name, dag lowering> : Family<name, "Compute."> {
  let Returns = s64;
  let Takes = (args Any:$a, Any:$b, Any:$c);
  let Lowering = lowering;
}
""")
        program.write('#include "sums.h"\n#include <assert.h>\nint main(void) {\n')
        for number, (leaves, dag, value) in enumerate(cases):
            for name, operands in ("folded", leaves), ("late", ["$a", "$b", "$c"]):
                pack.write(f'def : Sum<"{name}{number}", {dag.format(*operands)}>;\n')
                call = f"{name}{number}({', '.join(map(str, leaves))})"
                program.write(f"  assert((uint64_t){call} == {value % 2**64}u);\n")
        program.write("}\n")


main()
