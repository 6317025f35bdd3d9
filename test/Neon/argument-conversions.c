// An argument's implicit conversion draws a warning only where it does in stock Clang, whose
// macros hide it.
// DEFINE: %{check} = %{arm} -march=armv8.2-a+fp16 -Wconversion -fsyntax-only -Xclang -verify %s
// RUN: clang-22 %{check}
// RUN: lanes-clang %{check}
// RUN: lanes-clang -x c++ -Wsign-conversion %{check}
// RUN: %{plugin} %{check}

#include <arm_fp16.h>
#include <arm_neon.h>

int8x8_t constant(int8x8_t v) { return vset_lane_s8(200, v, 1); }
int64x1_t sign(int64_t bits) { return vcreate_s64(bits); }
float16x8_t precision(float x) { return vdupq_n_f16(x); }
void scalar(float16_t *out, double x) { *out = vaddh_f16(x, 0.1); }

int8x8_t function(void) { return vdup_n_s8(200); } // expected-warning {{changes value}}
