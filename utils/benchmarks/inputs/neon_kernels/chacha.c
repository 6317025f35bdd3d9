// The rounds of a stream cipher.
#include "kernel.h"

#define ROTATE(x, n) vsriq_n_u32(vshlq_n_u32(x, n), x, 32 - n)
#define MIX(sum, addend, mixed, n)                                             \
  sum = vaddq_u32(sum, addend), mixed = veorq_u32(mixed, sum), mixed = ROTATE(mixed, n)

KERNEL(chacha, uint32_t) {
  for (int i = 0; i < Count / 16; i += 16) {
    const uint32_t *in = (uint32_t *)sums + i;
    uint32x4_t a = vld1q_u32(in), b = vld1q_u32(in + 4), c = vld1q_u32(in + 8), d = vld1q_u32(in + 12);
    for (int round = 0; round < 10; ++round) {
      MIX(a, b, d, 16), MIX(c, d, b, 12), MIX(a, b, d, 8), MIX(c, d, b, 7);
      b = vextq_u32(b, b, 1), c = vextq_u32(c, c, 2), d = vextq_u32(d, d, 3);
      MIX(a, b, d, 16), MIX(c, d, b, 12), MIX(a, b, d, 8), MIX(c, d, b, 7);
      b = vextq_u32(b, b, 3), c = vextq_u32(c, c, 2), d = vextq_u32(d, d, 1);
    }
    vst1q_u32(out + i, a), vst1q_u32(out + i + 4, b);
    vst1q_u32(out + i + 8, c), vst1q_u32(out + i + 12, d);
  }
}
