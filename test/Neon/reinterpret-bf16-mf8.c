// ACLE has these four, which stock Clang lacks.
// RUN: lanes-clang %{arm} -march=armv8-a+bf16 -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: bitcast <4 x bfloat> %{{.*}} to <8 x i8>
// CHECK: bitcast <8 x i8> %{{.*}} to <4 x bfloat>
bfloat16x4_t narrow(bfloat16x4_t v) { return vreinterpret_bf16_mf8(vreinterpret_mf8_bf16(v)); }
// CHECK: bitcast <8 x bfloat> %{{.*}} to <16 x i8>
// CHECK: bitcast <16 x i8> %{{.*}} to <8 x bfloat>
bfloat16x8_t wide(bfloat16x8_t v) { return vreinterpretq_bf16_mf8(vreinterpretq_mf8_bf16(v)); }
