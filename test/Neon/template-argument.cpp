// An intrinsic may be a template argument, or be named by a using-declaration.
// RUN: lanes-clang %{arm} -O2 -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>

namespace simd {
using ::vsubq_f32;
}
template <auto Op> float32x4_t apply(float32x4_t a, float32x4_t b) { return Op(a, b); }

// CHECK: fmul v0.4s, v0.4s, v1.4s
float32x4_t times(float32x4_t a, float32x4_t b) { return apply<vmulq_f32>(a, b); }
// CHECK: fsub v0.4s, v0.4s, v1.4s
float32x4_t minus(float32x4_t a, float32x4_t b) { return apply<&simd::vsubq_f32>(a, b); }
