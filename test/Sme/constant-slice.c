// A constant slice has its register set. LLVM 22 alone prints `[#0, 3]`, and encodes any value of w12.
// DEFINE: %{make} = lanes-clang %{arm} -march=armv9-a+sme2 %s
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: for flags in -O0 -O2 "-O2 -save-temps"; do %{make} $flags -S -o - | FileCheck %s || exit 1; done
// RUN: %{make} -O2 -flto -fuse-ld=lld -shared -Wl,--lto-emit-asm -o linked && FileCheck %s < linked.lto.s
// RUN: %{plugin} %{arm} -march=armv9-a+sme2 -O2 -S -o - %s | FileCheck %s --check-prefixes CHECK,SHARED
#include <arm_sme.h>

#define WITH_ZA __arm_streaming __arm_inout("za")

// CHECK-LABEL: store:
// CHECK: st1b {za0h.b[w{{1[2-5]}}, {{[03]}}]}
void store(svbool_t Active, char *To) WITH_ZA { svst1_hor_za8(0, 3, Active, To); }

// CHECK-LABEL: pair:
// CHECK: za1h.h[w
svint16x2_t pair(void) WITH_ZA { return svread_hor_za16_s16_vg2(1, 2); }

// CHECK-LABEL: choose:
// CHECK: psel {{.*}}[w
svbool_t choose(svbool_t A, svbool_t B) __arm_streaming { return svpsel_lane_b8(A, B, 5); }

// CHECK-LABEL: unrolled:
// SHARED: mov [[ZERO:w[0-9]+]], wzr
// SHARED-NEXT: //APP
// SHARED: fmla za.s[[[ZERO]], 1, vgx2]
// SHARED-NEXT: fmla za.s[[[ZERO]], 2, vgx2]
// CHECK-NOT: [#0
void unrolled(svfloat32x2_t X) WITH_ZA {
  for (int Slice = 1; Slice < 3; ++Slice)
    svmla_za32_vg1x2(Slice, X, X);
}
