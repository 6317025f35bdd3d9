// A bit for each byte of text that is in a class, found by its two nibbles.
#include "kernel.h"

static uint8x16_t classify(const uint8_t *text) {
  uint8x16_t in = vld1q_u8(text);
  uint8x16_t low = vqtbl1q_u8(vld1q_u8(others), vandq_u8(in, vdupq_n_u8(15)));
  uint8x16_t high = vqtbl1q_u8(vld1q_u8(others + 16), vshrq_n_u8(in, 4));
  return vandq_u8(vtstq_u8(low, high), vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
}

KERNEL(tokenise, uint64_t) {
  for (int i = 0; i < Count; i += 64) {
    uint8x16_t bits = vpaddq_u8(vpaddq_u8(classify(bytes + i), classify(bytes + i + 16)),
                                vpaddq_u8(classify(bytes + i + 32), classify(bytes + i + 48)));
    out[i / 64] = vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(bits, bits)), 0);
  }
}
