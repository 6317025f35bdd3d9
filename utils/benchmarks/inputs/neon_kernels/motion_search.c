// Sums of absolute differences between 16x16 blocks.
#include "kernel.h"

KERNEL(motion_search, uint32_t) {
  for (int offset = 0; offset < 32; ++offset) {
    uint16x8_t sum = vdupq_n_u16(0);
    for (int row = 0; row < 16; ++row)
      sum = vpadalq_u8(sum, vabdq_u8(vld1q_u8(bytes + 64 * row), vld1q_u8(others + 64 * row + offset)));
    out[offset] = vaddlvq_u16(sum);
  }
}
