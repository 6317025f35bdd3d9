// Plain x86-64 has no fused multiply-add, and lanes-clang links the C library's.
// RUN: lanes-clang %{for}=armv8-a -Werror %s && ./a.out
// RUN: lanes-clang %{for}=armv8-a -Werror -static -O2 %s && ./a.out
#include <arm_neon.h>

int main(int Words, char **Word) {
  float64x2_t Near = vdupq_n_f64(Words + 0x1p-40);
  return vfmaq_f64(vdupq_n_f64(-1 - 0x1p-39), Near, Near)[0] != 0x1p-80;
}
