"""Prints a C program that compares random nests of intrinsics with their expected values."""
from Support.seeds import seeded

rng = seeded()
BINARY = {
    "vaddq": lambda a, b: (a + b) % 65536,
    "vmulq": lambda a, b: a * b % 65536,
    "vqsubq": lambda a, b: max(a - b, 0),
    "vrhaddq": lambda a, b: (a + b + 1) // 2,
    "vcgtq": lambda a, b: 65535 * (a > b),
}


def literal(lanes):
    return "(const uint16_t[]){%s}" % ", ".join(map(str, lanes))


def nest(depth):
    if not depth:
        lanes = [rng.randrange(65536) for _ in range(8)]
        return f"vld1q_u16(({literal(lanes)}))", lanes
    (left, a), (right, b) = nest(depth - 1), nest(rng.randrange(depth))
    name, n = rng.choice([*BINARY, "vextq", "vsraq_n", "vzipq"]), rng.randrange(8)
    if name == "vextq":
        return f"vextq_u16({left}, {right}, {n})", (a + b)[n:n + 8]
    if name == "vsraq_n":
        return (f"vsraq_n_u16({left}, {right}, 2 * ({n} + 1))",
                [(x + (y >> 2 * (n + 1))) % 65536 for x, y in zip(a, b)])
    if name == "vzipq":
        return f"vzipq_u16({left}, {right}).val[1]", [x for p in zip(a[4:], b[4:]) for x in p]
    return f"{name}_u16({left}, {right})", list(map(BINARY[name], a, b))


print("#include <arm_neon.h>\n#include <stdio.h>\n#include <string.h>")
for case in range(200):
    code, lanes = nest(3)
    print(f"int case{case}(void) {{ uint16x8_t got = {code};"
          f" return !memcmp(&got, ({literal(lanes)}), sizeof got); }}")
total = " + ".join(f"case{case}()" for case in range(200))
print(f'int main(void) {{ printf("%d of 200 agree\\n", {total}); }}')
