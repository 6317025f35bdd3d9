// Under strict floating point, each instruction rounds in the mode at its call.

// DEFINE: %{flags} = %{arm} -march=armv9-a -O2 -static %s -lm -o %t
// RUN: lanes-clang %{flags} -ffp-model=strict && %{qemu} %t | FileCheck %s
// RUN: %{plugin} %{flags} -ffp-model=strict -flto -fuse-ld=lld && %{qemu} %t | FileCheck %s
// RUN: %{plugin} %{flags} -frounding-math && %{qemu} %t | FileCheck %s
// RUN: lanes-clang %{arm} -march=armv9-a -O2 -frounding-math -S %s -o - | FileCheck %s --check-prefix=CODE

#include <arm_neon.h>
#include <arm_sve.h>
#include <fenv.h>
#include <stdio.h>

#define BOTH_WAYS(Value)                                                       \
  do {                                                                         \
    fesetround(FE_UPWARD);                                                     \
    float Up = Value;                                                          \
    fesetround(FE_DOWNWARD);                                                   \
    float Down = Value;                                                        \
    fesetround(FE_TONEAREST);                                                  \
    printf("%d", Up > Down);                                                   \
  } while (0)

__attribute__((noinline, weak)) void bounds(float One, float Tiny, int Odd) {
  svbool_t P = svptrue_b32(), Two = svptrue_pat_b32(SV_VL2);
  svfloat32_t A = svdup_f32(One), B = svdup_f32(Tiny);
  float32x2_t Pair = {One, Tiny};
  BOTH_WAYS(svlastb(P, svadd_x(P, A, B)));
  BOTH_WAYS(svlastb(P, svmla_m(P, A, A, B)));
  BOTH_WAYS(svlastb(P, svrinti_x(P, B)));
  BOTH_WAYS(svlastb(P, svcvt_f32_x(P, svdup_s32(Odd))));
  BOTH_WAYS(svadda(Two, One, B));
  BOTH_WAYS(vaddv_f32(Pair));
  BOTH_WAYS(vrecpss_f32(One, Tiny));
  BOTH_WAYS(vcvts_n_f32_s32(Odd, 1));
  BOTH_WAYS(vcadd_rot90_f32(Pair, Pair)[0]);
  // An unused comparison still signals.
  feclearexcept(FE_ALL_EXCEPT);
  (void)svcmpge(P, A, svdup_f32(__builtin_nanf("")));
  printf(" %d\n", !!fetestexcept(FE_INVALID));
}

// The sum is made before the mode changes, though only used after.
__attribute__((noinline, weak)) float sum_first(float One, float Tiny, int Used) {
  svfloat32_t Sum = svadd_x(svptrue_b32(), svdup_f32(One), Tiny);
  fesetround(FE_UPWARD);
  return Used ? svlastb(svptrue_b32(), svneg_x(svptrue_b32(), Sum)) : 0;
}

// Where the mode cannot change, nothing is pinned.
// CODE-LABEL: cube:
// CODE-NOT: APP
// CODE: ret
svfloat32_t cube(svbool_t P, svfloat32_t X) { return svmul_x(P, svmul_x(P, X, X), X); }

// CHECK: 111111111 1
// CHECK-NEXT: -0x1p+0
int main(void) {
  bounds(1, 0x1p-30f, (1 << 30) + 1);
  printf("%a\n", sum_first(1, 0x1p-30f, 1));
}
