// Programs supply their own version of an intrinsic that fails #ifdef.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

#ifndef vld1q_u8_x4
#error "a macro in stock Clang must satisfy #ifdef"
#endif
#ifdef vaddq_u8
#error "a function in stock Clang must not"
#endif

// CHECK: call {{.*}} @llvm.aarch64.neon.ld1x4.v16i8
uint8x16x4_t block(const uint8_t *p) { return vld1q_u8_x4(p); }
