// Passing vectors to an intrinsic changes no mode, so it draws no warning. That
// holds after a precompiled header that was built with other warnings too.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -Waarch64-sme-attributes -DPRECOMPILED -fsyntax-only -Xclang -verify %s
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -Waarch64-sme-attributes -xc++-header %s -o %t.pch
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -include-pch %t.pch -S %s -o - | FileCheck %s

#include <arm_sme.h>

#ifndef PRECOMPILED
#define PRECOMPILED
inline svfloat32_t twice(svbool_t p, svfloat32_t x) __arm_streaming { return svadd_x(p, x, x); }
#else
void ordinary(svbool_t);

// CHECK: fadd z
// CHECK: fmopa za0.s
void kernel(svbool_t p, svfloat32_t x) __arm_streaming __arm_inout("za") {
  svmopa_za32_m(0, p, p, svadd_x(p, x, x), x);
}

void leaves(svbool_t p) __arm_streaming {
  ordinary(p); // expected-warning {{passing a VL-dependent argument}}
}
#endif
