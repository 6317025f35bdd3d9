// An inline function with external linkage may call an intrinsic.
// RUN: lanes-clang %{arm} -pedantic -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: mul <8 x i16>
inline int16x8_t square(int16x8_t v) { return vmulq_s16(v, v); }
extern int16x8_t square(int16x8_t v);
