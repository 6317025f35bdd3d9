// The horizontal gradient of an image.
#include "kernel.h"

static int16x8_t slope(const uint8_t *row) {
  return vreinterpretq_s16_u16(vsubl_u8(vld1_u8(row + 2), vld1_u8(row)));
}

KERNEL(edges, uint8_t) {
  for (int i = 0; i < Count; i += 8) {
    int16x8_t sum = vaddq_s16(slope(bytes + i), slope(bytes + i + 512));
    sum = vaddq_s16(sum, vshlq_n_s16(slope(bytes + i + 256), 1));
    vst1_u8(out + i, vqmovun_s16(vabsq_s16(sum)));
  }
}
