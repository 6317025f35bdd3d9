// Assembly that reads ZT0 finds it restored after a call.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2p3 -O2 -S %s -o - | FileCheck %s

#include <arm_sme.h>

void other(void) __arm_streaming;

// CHECK: str zt0
// CHECK: bl other
// CHECK: ldr zt0
// CHECK: luti6 z{{[0-9]+}}.b, zt0
// CHECK: bl other
void twice(svuint8_t indices, svint8_t *out) __arm_streaming __arm_in("zt0") {
  other();
  *out = svluti6_zt_s8(0, indices);
  other();
}
