// The forms that take any pointer do not drop `volatile` in silence.
// RUN: lanes-clang %{arm} -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=C
// RUN: not lanes-clang %{arm} -fsyntax-only -x c++ %s 2>&1 | FileCheck %s --check-prefix=CXX

#include <arm_neon.h>

// C: [[@LINE+2]]:{{.*}} warning: {{.*}} discards qualifiers
// CXX: [[@LINE+1]]:{{.*}} error:
void put(volatile char *device, uint32x2_t v) { vst1_lane_u32(device, v, 0); }
