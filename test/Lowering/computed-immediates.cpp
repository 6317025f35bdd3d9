// An immediate reaches the IR as a constant, even without optimisation.
// RUN: lanes-clang %{arm} -std=c++17 -O0 -S -emit-llvm -o - %s | FileCheck %s
#include <arm_neon.h>

constexpr int half(int n) { return n / 2; }
struct Two { constexpr operator int() const { return 2; } };

// CHECK: extractelement <4 x i32> %{{.*}}, i{{32|64}} 3
// CHECK: extractelement <4 x i32> %{{.*}}, i{{32|64}} 2
int f(int32x4_t v) { return vgetq_lane_s32(v, half(6)) + vgetq_lane_s32(v, Two()); }
