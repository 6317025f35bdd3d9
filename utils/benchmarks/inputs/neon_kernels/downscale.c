// Two rows of pixels to one of half the width.
#include "kernel.h"

KERNEL(downscale, uint8_t) {
  for (int i = 0; i < Count; i += 16) {
    uint16x8_t sum = vpadalq_u8(vpaddlq_u8(vld1q_u8(bytes + i)), vld1q_u8(others + i));
    vst1_u8(out + i / 2, vrshrn_n_u16(sum, 2));
  }
}
