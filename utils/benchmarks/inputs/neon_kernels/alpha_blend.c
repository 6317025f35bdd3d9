// Premultiplied RGBA pixels over others.
#include "kernel.h"

KERNEL(alpha_blend, uint8_t) {
  for (int i = 0; i < Count; i += 32) {
    uint8x8x4_t over = vld4_u8(bytes + i), under = vld4_u8(others + i);
    uint8x8_t clear = vmvn_u8(over.val[3]);
    for (int c = 0; c < 4; ++c) {
      uint16x8_t shown = vmull_u8(under.val[c], clear);
      under.val[c] = vqadd_u8(over.val[c], vrshrn_n_u16(vrsraq_n_u16(shown, shown, 8), 8));
    }
    vst4_u8(out + i, under);
  }
}
