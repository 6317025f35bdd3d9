// A load has an address, although stock Clang makes it a macro.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: @reader = {{.*}}global ptr @[[THUNK:[^, ]+]]
// CHECK: define internal {{.*}} @[[THUNK]](
// CHECK: load <8 x i16>, ptr %{{.*}}, align 2
int16x8_t (*reader)(const int16_t *) = vld1q_s16;
