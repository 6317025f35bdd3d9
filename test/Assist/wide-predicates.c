// DEFINE: %{check} = %{arm} -march=armv9-a -fsyntax-only %s
// RUN: lanes-clang %{check} -Werror -Xclang -verify
// RUN: %{plugin} -x c++ %{check} -Werror -Xclang -verify
// RUN: lanes-clang %{check} -Wno-user-defined-warnings 2>&1 | count 0
#include <arm_sve.h>

// expected-warning@+1 {{this predicate is for 32-bit lanes, so 'svld1' leaves 3 of every 4 of its 8-bit lanes inactive; did you mean 'svwhilelt_b8'?}}
svint8_t direct(const int8_t *p, long n) { return svld1(svwhilelt_b32(0L, n), p); }

void loop(float *p, svfloat32_t v, long n) {
  long i = 0;
  svbool_t pg = svwhilelt_b64_s64(i, n); // expected-note {{it is made here}}
  do {
    svst1(pg, p + i, v); // expected-warning {{leaves 1 of every 2 of its 32-bit lanes inactive; did you mean 'svwhilelt_b32_s64'?}}
    pg = svwhilelt_b64_s64(i += svcntd(), n);
  } while (svptest_any(svptrue_b64(), pg));
}

void change(svbool_t *);
void meant(int8_t *p, svint8_t bytes, svfloat16_t halves, svint32_t *words, svfloat32_t *floats) {
  svbool_t wide = svptrue_b32(), reused = svptrue_b32(), passed = svptrue_b32();
  *words = svld1sb_s32(wide, p);
  *words = svneg_x(svptrue_b8(), *words);
  *floats = svcvt_f32_x(wide, halves);
  svst1(svnot_z(wide, wide), p, bytes);
  svst1((svbool_t)wide, p, bytes);
  reused = svptrue_b8();
  svst1(reused, p, bytes);
  change(&passed);
  svst1(passed, p, bytes);
}
