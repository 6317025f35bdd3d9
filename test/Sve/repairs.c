// Results that stock Clang gets wrong from -O1 up.

// DEFINE: %{flags} = %{arm} -march=armv8-a+sve -O2 -static %s -o %t
// RUN: lanes-clang %{flags} && %{qemu} %t | FileCheck %s
// RUN: %{plugin} %{flags} && %{qemu} %t | FileCheck %s
// RUN: lanes-clang %{flags} -flto -fuse-ld=lld && %{qemu} %t | FileCheck %s
// RUN: lanes-clang %{flags} -save-temps=obj && %{qemu} %t | FileCheck %s
// RUN: clang-22 %{flags} && %{qemu} %t | FileCheck %s --check-prefix=STOCK

#include <arm_fp16.h>
#include <arm_sve.h>
#include <stdio.h>

#define APART __attribute__((noinline, weak))

APART uint32_t parity(svuint32_t V) { return sveorv(svptrue_b32(), V); }
APART svuint32_t overItself(svbool_t P, svuint32_t V) { return svdiv_x(P, V, V); }
APART svuint32_t underItself(svbool_t P, svuint32_t V) { return svdivr_x(P, V, V); }
APART svint32_t overLeast(svbool_t P, svint32_t V) { return svdiv_m(P, V, INT32_MIN); }
APART int anyActive(svbool_t P) { return svptest_any(P, svptrue_b8()); }
APART int anyOfTwo(svbool_t P) { return svptest_any(P, svwhilelt_b8(0, 2)); }
APART float16_t fromFixed(int32_t X) { return vcvth_n_f16_s32(X, 4); }
APART int64_t toFixed(float16_t X) { return vcvth_n_s64_f16(X, 8); }

int main(void) {
  svbool_t All = svptrue_b32();
  // CHECK: 42 0 0 0 0
  // STOCK: 0 1 1 1 1
  printf("%u %u %u %d %d\n", parity(svdup_u32_z(svptrue_pat_b32(SV_VL1), 42)),
         svmaxv(All, overItself(All, svdup_u32(0))), svmaxv(All, underItself(All, svdup_u32(0))),
         anyActive(svpfalse()), anyOfTwo(svpfalse()));
  // CHECK-NEXT: 8192 -256000
  // STOCK-NEXT: 0 4294934528
  printf("%g %ld\n", (double)fromFixed(1 << 17), toFixed(-1000));
  // CHECK-NEXT: {{^1$}}
  // STOCK-NEXT: -1
  printf("%d\n", svmaxv(All, overLeast(All, svdup_s32(INT32_MIN))));
}
