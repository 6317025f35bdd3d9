// An outer product reaches the last tile of each size, at any level of optimisation.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2+sme-f64f64 -O2 -S %s -o - | FileCheck %s
// RUN: lanes-clang %{arm} -march=armv9-a+sme2+sme-f64f64 -O0 -S %s -o - | FileCheck %s
// RUN: %{plugin} %{arm} -march=armv9-a+sme2+sme-f64f64 -O2 -S %s -o - | FileCheck %s

#include <arm_sme.h>

// CHECK: fmopa za3.s
void words(svbool_t p, svfloat32_t x) __arm_streaming __arm_inout("za") {
  svmopa_za32_m(3, p, p, x, x);
}

// CHECK: fmops za7.d
void doublewords(svbool_t p, svfloat64_t x) __arm_streaming __arm_inout("za") {
  svmops_za64_f64_m(7, p, p, x, x);
}
