// A pair of doubles fills a register, so ACLE gives vcmla no f64 lane form.
// RUN: lanes-clang %{arm} -march=armv8.3-a -fno-spell-checking -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

void rotate(float64x1_t a) {
  vcmla_lane_f64(a, a, a, 0); // expected-error {{undeclared identifier}}
}
