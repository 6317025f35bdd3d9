// A call draws none of the warnings that the body of a macro would.
// RUN: lanes-clang %{arm} -Werror -Wdeclaration-after-statement -S -emit-llvm %s -o - | FileCheck %s
// RUN: lanes-clang %{arm} -Werror -Weverything -x c++ -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

int16x8_t nested(int16x8_t v);

// CHECK: mul <8 x i16>
// CHECK: shl <8 x i16>
// CHECK: ashr <8 x i16>
int16x8_t nested(int16x8_t v) { return vshrq_n_s16(vshlq_n_s16(vmulq_laneq_s16(v, v, 7), 1), 4); }
