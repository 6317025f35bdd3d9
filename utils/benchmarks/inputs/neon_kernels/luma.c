// RGB pixels to their brightness.
#include "kernel.h"

KERNEL(luma, uint8_t) {
  for (int i = 0; i < Count / 4; i += 8) {
    uint8x8x3_t rgb = vld3_u8(bytes + 3 * i);
    uint16x8_t sum = vmull_u8(rgb.val[0], vdup_n_u8(77));
    sum = vmlal_u8(sum, rgb.val[1], vdup_n_u8(150));
    sum = vmlal_u8(sum, rgb.val[2], vdup_n_u8(29));
    vst1_u8(out + i, vrshrn_n_u16(sum, 8));
  }
}
