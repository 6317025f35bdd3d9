// The intrinsics go in the namespace that includes the header.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <stdint.h>
namespace arm {
#include <arm_neon.h>
}

// CHECK: @vsubq_f32 = {{.*}}global i32 1
int vsubq_f32 = 1;
// CHECK: fsub <4 x float>
arm::float32x4_t minus(arm::float32x4_t a, arm::float32x4_t b) { return arm::vsubq_f32(a, b); }
