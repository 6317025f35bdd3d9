// A result that is wanted in the last operand's register keeps the order of the operands.
// DEFINE: %{flags} = %{arm} -march=armv9-a+sve-b16b16 -O2 -S %s -o -
// RUN: lanes-clang %{flags} | FileCheck %s
// RUN: %{plugin} %{flags} | FileCheck %s
// RUN: clang-22 %{flags} | not FileCheck %s
#include <arm_sve.h>

// CHECK-LABEL: difference:
// CHECK: bfsub z1.h, p0/m, z1.h, z0.h
svbfloat16_t difference(svbool_t P, svbfloat16_t B, svbfloat16_t A) { return svsub_x(P, A, B); }

// CHECK-LABEL: sum:
// CHECK: bfmla z2.h, p0/m, z1.h, z0.h
svbfloat16_t sum(svbool_t P, svbfloat16_t C, svbfloat16_t B, svbfloat16_t A) { return svmla_x(P, A, B, C); }

// CHECK-LABEL: everyLane:
// CHECK: bfmls z2.h, p0/m, z1.h, z0.h
svbfloat16_t everyLane(svbfloat16_t C, svbfloat16_t B, svbfloat16_t A) {
  return svmls_m(svptrue_b16(), A, B, C);
}
