"""Counts NEON instructions: of look-ups against hand-written ones, and on any path of a tail."""

import functools
import re
import sys

from Support.run import run

TABLES = [16, 32, 64, 256]
HEADER = "#include <arm_neon.h>\n"
TAILS = """
static const uint8x16_t lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
uint8x16_t load(const uint8_t *p, uint8_t n) { return lanes_load(p, lane < n, vdupq_n_u8(0)); }
uint8x16_t load_over(uint8x16_t v, const uint8_t *p, uint8_t n) {
  return lanes_load(p, lane < n, v);
}
void store(uint8_t *p, uint8x16_t v, uint8_t n) { lanes_store(p, v, lane < n); }
float32x4_t load_floats(const float *p, int n) {
  return lanes_load(p, (int32x4_t){0, 1, 2, 3} < n, vdupq_n_f32(0));
}
void store_shorts(short *p, int16x8_t v, short n) {
  lanes_store(p, v, (int16x8_t){0, 1, 2, 3, 4, 5, 6, 7} < n);
}
"""


def by_hand(size):
    if size == 16:
        return "vqtbl1q_u8(vld1q_u8(table), index)"
    registers = min(size // 16, 4)
    result = f"vqtbl{registers}q_u8(vld1q_u8_x{registers}(table), index)"
    for at in range(64, size, 64):
        result = f"vqtbx4q_u8({result}, vld1q_u8_x4(table + {at}), index - {at})"
    return result


def with_lanes(size):
    return "lanes_gather(table, index, vdupq_n_u8(255), index)"


def look_ups(body):
    """The table is an argument, or a constant."""
    return "".join(f"""
uint8x16_t argument{size}(const uint8_t table[static {size}], uint8x16_t index) {{
  index &= {size - 1};
  return {body(size)};
}}
uint8x16_t constant{size}(uint8x16_t index) {{
  static const uint8_t table[] = {{{str([at * 7 % 251 for at in range(size)])[1:-1]}}};
  return {body(size)};
}}""" for size in TABLES)


def longest_path(body):
    """The return is not counted. The code has no loop."""
    lines = re.findall(r"^(?:\t([a-z][\w.]*)(?:.*(\.LBB\w+))?|(\.LBB\w+):)", body, re.M)
    labels = {label: at for at, (_, _, label) in enumerate(lines)}

    @functools.cache
    def after(at):
        mnemonic, target, _ = lines[at]
        if mnemonic == "ret":
            return 0
        following = [labels[target]] if target else []
        return bool(mnemonic) + max(map(after, following + [at + 1] * (mnemonic != "b")))

    return after(0)


def lengths(compiler, source):
    assembly = run([compiler, "--target=aarch64-linux-gnu", "-O2", "-S", "-xc", "-", "-o", "-"],
                   source)
    return {name: longest_path(body)
            for name, body in re.findall(r"^([a-z]\w+):(.*?)^\.Lfunc_end", assembly, re.M | re.S)}


def main():
    ours = lengths("lanes-clang",
                   HEADER + "#include <lanes/spmd.h>\n" + look_ups(with_lanes) + TAILS)
    written = lengths("clang-22", HEADER + look_ups(by_hand))
    assert len(written) == 2 * len(TABLES) and len(ours) == len(written) + TAILS.count("lanes_")
    limits = {name: 1.5 * written[name] if name in written else 20 for name in ours}
    for name, length in ours.items():
        print(name, length, "by hand:", written.get(name, "-"), "OVER" * (length > limits[name]))
    sys.exit(any(length > limits[name] for name, length in ours.items()))


if __name__ == "__main__":
    main()
