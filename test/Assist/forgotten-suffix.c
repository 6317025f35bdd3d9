// RUN: not lanes-clang %{arm} -march=armv9-a -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: not %{plugin} %{arm} -march=armv9-a -fsyntax-only -x c++ %s 2>&1 | FileCheck %s
#include <arm_sve.h>

// CHECK: note: did you mean 'svadd_s32_m', 'svadd_s32_x' or 'svadd_s32_z'?
void typed(svbool_t p, svint32_t x) { svadd_s32(p, x, x); }
// CHECK: note: did you mean 'svmul_m', 'svmul_x' or 'svmul_z'?
void overloaded(svbool_t p, svint32_t x) { svmul(p, x, x); }
