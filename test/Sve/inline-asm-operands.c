// The outputs of one asm statement can feed an intrinsic.
// RUN: lanes-clang %{arm} -march=armv8-a+sve -ffreestanding -O1 -S -o - %s | FileCheck %s

#include <arm_sve.h>

// CHECK: ptrue [[P:p[0-9]+]].d
// CHECK: uaddv d{{[0-9]+}}, [[P]], z0.d
int64_t total(svint64_t values) {
  svbool_t all;
  __asm__("ptrue %0.d" : "=Upa"(all), "+w"(values));
  return svaddv_s64(all, values);
}
