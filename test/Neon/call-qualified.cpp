// An intrinsic that satisfies #ifdef can still be qualified.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: extractelement <2 x double> %{{.*}}, i64 1
double upper(float64x2_t v) { return ::vgetq_lane_f64(v, 1); }
