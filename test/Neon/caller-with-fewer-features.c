// A caller may drop features that the intrinsic does not need.
// RUN: lanes-clang %{arm} -march=armv9-a -O2 -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: sub v0.8h, v0.8h, v1.8h
__attribute__((target("+nosve"))) int16x8_t minus(int16x8_t a, int16x8_t b) {
  return vsubq_s16(a, b);
}
