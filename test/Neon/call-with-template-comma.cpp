// A comma between template arguments does not split an argument.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

template <int From, int To> int16x4_t ramp();
// CHECK: store <4 x i16>
void put(int16_t *p) { vst1_s16(p, ramp<0, 3>()); }
