// svdupq needs no NEON, and gives the same lanes without it.
// RUN: lanes-clang %{arm} -march=armv8-a+sve+nosimd -fuse-ld=lld -O0 %s -o %t.O0
// RUN: lanes-clang %{arm} -march=armv8-a+sve+nosimd -fuse-ld=lld -O2 %s -o %t.O2
// RUN: %{qemu} -cpu max,sve-default-vector-length=32 %t.O0 | FileCheck %s
// RUN: %{qemu} -cpu max,sve-default-vector-length=32 %t.O2 | FileCheck %s

#include <arm_sve.h>
#include <stdio.h>

int main(int one, char **unused) {
  // CHECK: 1.5 -2 1.5 -2
  double d[4];
  svst1(svptrue_b64(), d, svdupq_f64(one + 0.5, -2));
  printf("%g %g %g %g\n", d[0], d[1], d[2], d[3]);

  // CHECK-NEXT: 5 0 7 8 5 0 7 8
  int32_t n[8];
  svbool_t kept = svdupq_b32(one, !one, true, one);
  svst1(svptrue_b32(), n, svsel(kept, svdupq_s32(5, 6, 7, 8), svdup_s32(0)));
  for (int i = 0; i < 8; ++i)
    printf("%d ", n[i]);
}
