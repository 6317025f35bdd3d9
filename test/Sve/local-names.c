// A local variable may have an intrinsic's name, and hides it only in its scope.
// RUN: lanes-clang %{arm} -march=armv8-a+sve -ffreestanding -O1 -S -o - %s | FileCheck %s

#include <arm_sve.h>

// CHECK-LABEL: hidden:
// CHECK: mov z0.d, z1.d
svint32_t hidden(svint32_t a, svint32_t b) {
  svint32_t svscale = b, svrev = svscale;
  return svrev;
}

// CHECK-LABEL: visible:
// CHECK: rev z0.s, z0.s
svint32_t visible(svint32_t a) { return svrev(a); }
