// A program that fills a gap of Clang 22's by itself keeps its own function.
// RUN: lanes-clang %{arm} -march=armv9.6-a+f16f32mm+f16mm -O2 -Werror -S %s -o - | FileCheck %s
// RUN: lanes-clang %{arm} -march=armv9.6-a+f16f32mm+f16mm -O2 -Werror -S -xc++ %s -o - | FileCheck %s
// RUN: %{plugin} %{arm} -march=armv9.6-a+f16f32mm+f16mm -O2 -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>

static inline float16x8_t vmmlaq_f16(float16x8_t r, float16x8_t a, float16x8_t b) { return r + a; }

// CHECK: own
// CHECK-NOT: fmmla
// CHECK: fadd v0.8h, v0.8h, v1.8h
float16x8_t own(float16x8_t r, float16x8_t a) { return vmmlaq_f16(r, a, a); }

// CHECK: built_in
// CHECK: fmmla v{{[0-9]+}}.4s, v1.8h, v1.8h
float32x4_t built_in(float32x4_t r, float16x8_t a) { return r * vmmlaq_f32_f16(r, a, a); }

// Under strict floating point the rounding mode may have changed in between.
// CHECK: strict
// CHECK-COUNT-2: fmmla
void strict(float32x4_t *out, float32x4_t r, float16x8_t a, void change(void)) {
#pragma STDC FENV_ACCESS ON
  out[0] = vmmlaq_f32_f16(r, a, a);
  change();
  out[1] = vmmlaq_f32_f16(r, a, a);
}
