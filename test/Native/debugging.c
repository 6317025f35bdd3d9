// gdb shows lanes and steps by the user's lines, and coverage counts them.
// RUN: %{lanes} %{for}=armv9-a %{bits}=256 -g %s
// RUN: gdb -nx -batch -ex 'break stop' -ex run -ex up -ex 'info locals' -ex 'info args' \
// RUN:   -ex 'print sizeof(Sums)' ./a.out | FileCheck %s
// CHECK: in kernel {{.*}}debugging.c:
// CHECK-DAG: Active = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0 <repeats 23 times>}
// CHECK-DAG: Sums = {11, 12, 13, 4, 5, 6, 7, 8}
// CHECK-DAG: Halves = {1.5, 1.5, 1.5, 1.5}
// CHECK: Given = {1, 2, 3, 4, 5, 6, 7, 8}
// CHECK: = 32

// RUN: %{lanes} %{for}=armv9-a -fprofile-instr-generate -fcoverage-mapping %s && ./a.out
// RUN: llvm-profdata merge default.profraw -o counts
// RUN: llvm-cov show a.out -instr-profile counts | FileCheck %s --check-prefix COUNTS
// RUN: %{lanes} %{for}=armv9-a --coverage -c %s && %{lanes} --coverage debugging.o && ./a.out
// RUN: llvm-cov gcov -t debugging.gcda | FileCheck %s --check-prefix GCOV
// COUNTS: {{\| +1\| +svint32_t Sums}}
// COUNTS: {{\| +0\| +return svnot}}
// GCOV: {{ 1: +[0-9]+: +svint32_t Sums}}
// GCOV: {{#: +[0-9]+: +return svnot}}
#include <arm_neon.h>
#include <arm_sve.h>

void stop(void) {}

svint32_t kernel(svint32_t Given) {
  svbool_t Active = svwhilelt_b32(0, 3);
  svint32_t Sums = svadd_m(Active, Given, 10);
  float16x4_t Halves = vdup_n_f16(1.5);
  stop();
  if (!svptest_any(Active, Active))
    return svnot_x(Active, Sums);
  return Sums;
}

int main(void) { return kernel(svindex_s32(1, 1))[0] != 11; }
