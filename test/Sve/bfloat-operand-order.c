// bf16 has no reversed subtraction or multiply-add, so the result may not take
// the register of a later operand. Stock Clang swaps them all the same.

// RUN: lanes-clang %{arm} -march=armv9-a+sve-b16b16 -O2 -S %s -o - | FileCheck %s

#include <arm_sve.h>

// CHECK-LABEL: difference:
// CHECK: bfsub z1.h, p0/m, z1.h, z0.h
svbfloat16_t difference(svbool_t P, svbfloat16_t B, svbfloat16_t A) { return svsub_x(P, A, B); }

// CHECK-LABEL: product:
// CHECK: bfmla z2.h, p0/m, z0.h, z1.h
svbfloat16_t product(svbfloat16_t A, svbfloat16_t B, svbfloat16_t Sum) {
  return svmla_m(svptrue_b16(), Sum, A, B);
}
