// An intrinsic beats a template of the same name.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

extern "C" {
#include <arm_neon.h>
}

template <class Any> float32x4_t vreinterpretq_f32_u8(Any) { return Any::missing; }
// CHECK: bitcast <16 x i8> %{{.*}} to <4 x float>
float32x4_t view(uint8x16_t v) { return vreinterpretq_f32_u8(v); }
