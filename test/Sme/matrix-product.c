// Products of seeded matrices of every small size, made in a tile, equal plain C's.
// RUN: lanes-clang %{arm} -march=armv8-a+sve+sme -O2 -fuse-ld=lld %s -o %t.2
// RUN: lanes-clang %{arm} -march=armv8-a+sve+sme -O0 -fuse-ld=lld %s -o %t.0
// RUN: %{qemu} -cpu max,sme-default-vector-length=16 %t.2 | FileCheck %s -DLANES=4
// RUN: %{qemu} -cpu max,sme-default-vector-length=64 %t.2 | FileCheck %s -DLANES=16
// RUN: %{qemu} -cpu max,sme-default-vector-length=64 %t.0 | FileCheck %s -DLANES=16
// CHECK: [[LANES]] lanes, 2870 right, 0 wrong

#include <arm_sme.h>
#include <stdio.h>
#include <stdlib.h>

// c = transpose(a) * b, where all three are n by n.
__arm_new("za") __arm_locally_streaming static void
multiply(int n, const float *a, const float *b, float *c) {
  int lanes = svcntsw();
  for (int row = 0; row < n; row += lanes)
    for (int column = 0; column < n; column += lanes) {
      svbool_t rows = svwhilelt_b32(row, n), columns = svwhilelt_b32(column, n);
      svzero_za();
      for (int k = 0; k < n; ++k)
        svmopa_za32_m(2, rows, columns, svld1(rows, a + k * n + row),
                      svld1(columns, b + k * n + column));
      for (int i = 0; i < lanes && row + i < n; ++i)
        svst1_hor_za32(2, i, columns, c + (row + i) * n + column);
    }
}

int main(void) {
  enum { Most = 20 };
  static float a[Most * Most], b[Most * Most], c[Most * Most];
  int right = 0, wrong = 0;
  srand(1);
  for (int n = 1; n <= Most; ++n) {
    for (int i = 0; i < n * n; ++i)
      a[i] = rand() % 199 - 99, b[i] = rand() % 199 - 99;
    multiply(n, a, b, c);
    for (int i = 0; i < n * n; ++i) {
      float sum = 0;
      for (int k = 0; k < n; ++k)
        sum += a[k * n + i / n] * b[k * n + i % n];
      ++*(sum == c[i] ? &right : &wrong);
    }
  }
  printf("%d lanes, %d right, %d wrong\n", (int)svcntsw(), right, wrong);
}
