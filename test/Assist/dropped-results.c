// DEFINE: %{check} = %{arm} -march=armv9-a -fsyntax-only %s
// RUN: lanes-clang %{check} -Wall -Werror -Xclang -verify
// RUN: %{plugin} -x c++ %{check} -Werror -Xclang -verify
// RUN: lanes-clang %{check} -Wno-unused-value 2>&1 | count 0
// RUN: lanes-clang %{check} -Wno-everything 2>&1 | count 0
// RUN: lanes-clang %{check} -Wno-everything -Wunused-value -Xclang -verify
// RUN: lanes-clang %{arm} -march=armv9-a -x c-header %S/Inputs/neon.h -Werror -o %t.pch
// RUN: lanes-clang %{check} -Werror -include-pch %t.pch -Xclang -verify
#include <arm_neon.h>
#include <arm_sve.h>

#ifdef vsetq_lane_s32
int32x4_t dropped(int32x4_t v, int32x4x2_t pair, const int *p, int x) {
  // expected-warning@+2 {{the result of 'vsetq_lane_s32' is unused, and it does not change its arguments}}
  // expected-note@+1 {{did you mean 'v = vsetq_lane_s32(...)'?}}
  vsetq_lane_s32(x, v, 0);
  if (x)
    vld2q_lane_s32(p, pair, 1); // expected-warning {{is unused}} expected-note {{'pair = }}
  for (; x; --x)
    vaddvq_s32(v); // expected-warning {{is unused}}
  return v;
}
#endif

svint32_t scalable(svbool_t pg, svint32_t a) {
  svadd_m(pg, a, 1); // expected-warning {{'svadd_m' is unused}} expected-note {{'a = }}
  return a;
}

int32x4_t meant(int32x4_t v, int *p) {
  (void)vaddq_s32(v, v);
  vst1q_s32(p, v);
  svldff1(svptrue_b32(), p);
  return ({ vaddq_s32(v, v); });
}
