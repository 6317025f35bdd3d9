// A call draws none of the warnings that the body of a macro would.
// DEFINE: %{check} = %{arm} -Werror -S -emit-llvm -o -
// RUN: lanes-clang %{check} -Wdeclaration-after-statement %s | FileCheck %s
// RUN: lanes-clang %{check} -Weverything -x c++ %s | FileCheck %s

#include <arm_neon.h>

int16x8_t nested(int16x8_t v);

// CHECK: mul <8 x i16>
// CHECK: shl <8 x i16>
// CHECK: ashr <8 x i16>
int16x8_t nested(int16x8_t v) { return vshrq_n_s16(vshlq_n_s16(vmulq_laneq_s16(v, v, 7), 1), 4); }
