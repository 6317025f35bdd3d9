// A target attribute is enough, and it need name only the extension.
// RUN: lanes-clang %{arm} -O2 -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: aesimc v0.16b, v0.16b
__attribute__((target("+aes"))) uint8x16_t unmix(uint8x16_t v) { return vaesimcq_u8(v); }

// CHECK: sqrdmlsh v0.4s, v1.4s, v1.4s
__attribute__((target("+rdm"))) int32x4_t step(int32x4_t a, int32x4_t b) {
  return vqrdmlshq_s32(a, b, b);
}
