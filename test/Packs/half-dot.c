// The Armv9.7 example. QEMU lacks these instructions, so the encodings are
// checked: r is in v0, a in v1 and b in v2.

// RUN: rm -rf %t && mkdir %t
// RUN: lanes-tblgen %{source}/docs/examples/pack/half_dot.td -o %t/half_dot.lanes
// DEFINE: %{flags} = %{arm} -I %t -fplugin-arg-lanes-pack=%t/half_dot.lanes -O2 -c %s -o %t/a.o
// DEFINE: %{march} = -march=armv9.7-a+f16f32dot+f16f32mm+f16mm
// RUN: lanes-clang %{flags} %{march} && llvm-objdump -d %t/a.o | FileCheck %s
// RUN: %{plugin} %{flags} %{march} && llvm-objdump -d %t/a.o | FileCheck %s
// RUN: not lanes-clang %{flags} 2>&1 | FileCheck %s --check-prefix=FEATURE
// RUN: not lanes-clang %{flags} %{march} -DMORE=+1 2>&1 | FileCheck %s --check-prefix=LANE

// FEATURE: error: 'vdot_f32_f16' needs '+f16f32dot'
// FEATURE: error: 'vmmlaq_f32_f16' needs '+f16f32mm'
// FEATURE: error: 'vmmlaq_f16' needs '+f16mm'
// LANE: 'vdot_lane_f32_f16' must be 0 to 1, not 2
// LANE: 'vdot_laneq_f32_f16' must be 0 to 3, not 4
// LANE: 'vdotq_lane_f32_f16' must be 0 to 1, not 2
// LANE: 'vdotq_laneq_f32_f16' must be 0 to 3, not 4

#include "half_dot.h"

#ifndef MORE
#define MORE
#endif
#define CALL(NAME, R, A, B, ...)                                               \
  R##_t test_##NAME(R##_t r, A##_t a, B##_t b) {                               \
    return NAME(r, a, b __VA_OPT__(, __VA_ARGS__ MORE));                       \
  }

// CHECK-LABEL: <test_vdot_f32_f16>:
// CHECK-NEXT: 0e82fc20 fdot v0.2s, v1.4h, v2.4h
CALL(vdot_f32_f16, float32x2, float16x4, float16x4)
// CHECK-LABEL: <test_vdotq_f32_f16>:
// CHECK-NEXT: 4e82fc20 fdot v0.4s, v1.8h, v2.8h
CALL(vdotq_f32_f16, float32x4, float16x8, float16x8)
// CHECK-LABEL: <test_vdot_lane_f32_f16>:
// CHECK-NEXT: 0f629020 fdot v0.2s, v1.4h, v2.2h[1]
CALL(vdot_lane_f32_f16, float32x2, float16x4, float16x4, 1)
// CHECK-LABEL: <test_vdot_laneq_f32_f16>:
// CHECK-NEXT: 0f629820 fdot v0.2s, v1.4h, v2.2h[3]
CALL(vdot_laneq_f32_f16, float32x2, float16x4, float16x8, 3)
// CHECK-LABEL: <test_vdotq_lane_f32_f16>:
// CHECK-NEXT: 4f629020 fdot v0.4s, v1.8h, v2.2h[1]
CALL(vdotq_lane_f32_f16, float32x4, float16x8, float16x4, 1)
// CHECK-LABEL: <test_vdotq_laneq_f32_f16>:
// CHECK-NEXT: 4f629820 fdot v0.4s, v1.8h, v2.2h[3]
CALL(vdotq_laneq_f32_f16, float32x4, float16x8, float16x8, 3)
// CHECK-LABEL: <test_vmmlaq_f32_f16>:
// CHECK-NEXT: 4e42ec20 fmmla v0.4s, v1.8h, v2.8h
CALL(vmmlaq_f32_f16, float32x4, float16x8, float16x8)
// CHECK-LABEL: <test_vmmlaq_f16>:
// CHECK-NEXT: 4ec2ec20 fmmla v0.8h, v1.8h, v2.8h
CALL(vmmlaq_f16, float16x8, float16x8, float16x8)
