// A load may initialise a global.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

extern const uint16_t ramp[8];
// CHECK: load <8 x i16>, ptr @ramp
uint16x8_t steps = vld1q_u16(ramp);
