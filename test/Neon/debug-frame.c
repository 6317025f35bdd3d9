// An intrinsic adds no copies of its own to an unoptimised frame.
// RUN: lanes-clang %{arm} -O0 -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK-LABEL: luma:
// CHECK: sub sp, sp, #[[#FRAME:]]
// CHECK: ld3
// CHECK: add sp, sp, #[[#min(FRAME, 255)]]
void luma(uint8_t *out, const uint8_t *rgb) {
  uint8x8x3_t pixels = vld3_u8(rgb);
  uint16x8_t sum = vmull_u8(pixels.val[0], vdup_n_u8(54));
  sum = vmlal_u8(sum, pixels.val[1], vdup_n_u8(183));
  sum = vmlal_u8(sum, pixels.val[2], vdup_n_u8(19));
  vst1_u8(out, vrshrn_n_u16(sum, 8));
}
