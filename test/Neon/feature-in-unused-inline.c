// A function that is never emitted may lack the feature.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

static inline __attribute__((unused)) uint32x2_t dot(uint32x2_t r, uint8x8_t v) {
  return vdot_lane_u32(vdot_u32(r, v, v), v, v, 1);
}

// CHECK-NOT: udot
// CHECK: define {{.*}} @emitted
// CHECK-NOT: udot
void emitted(void) {}
