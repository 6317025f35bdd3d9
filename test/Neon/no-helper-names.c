// The header takes no names beyond ACLE's.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: define {{.*}} @splatq_lane_f32(
float splatq_lane_f32(float x) { return x; }
