// Three bytes to four letters.
#include "kernel.h"

KERNEL(base64, uint8_t) {
  uint8x16x4_t alphabet = vld1q_u8_x4(others);
  uint8x16_t six = vdupq_n_u8(63);
  for (int i = 0; i < Count / 4; i += 16) {
    uint8x16x3_t in = vld3q_u8(bytes + 3 * i);
    uint8x16x4_t text = {{vshrq_n_u8(in.val[0], 2),
                          vandq_u8(vorrq_u8(vshlq_n_u8(in.val[0], 4), vshrq_n_u8(in.val[1], 4)), six),
                          vandq_u8(vorrq_u8(vshlq_n_u8(in.val[1], 2), vshrq_n_u8(in.val[2], 6)), six),
                          vandq_u8(in.val[2], six)}};
    for (int c = 0; c < 4; ++c)
      text.val[c] = vqtbl4q_u8(alphabet, text.val[c]);
    vst4q_u8(out + 4 * i, text);
  }
}
