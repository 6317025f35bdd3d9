// An intrinsic is refused in a caller that may run in the wrong mode.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -fsyntax-only -Wno-unused-value -Xclang -verify %s

#include <arm_neon.h>
#include <arm_sme.h>

void normal(svbool_t p, svfloat32_t x) __arm_inout("za") {
  svmopa_za32_m(0, p, p, x, x); // expected-error {{'svmopa_za32_m' needs a caller marked '__arm_streaming'}}
  svzero_za();
  svcntsb();
}

void either(svint8x2_t pair, int8x8_t d) __arm_streaming_compatible {
  svzip(pair);   // expected-error {{'svzip' needs a caller marked '__arm_streaming'}}
  vadd_s8(d, d); // expected-error {{'vadd_s8' needs a caller that is neither}}
  svcntb();
}

void streaming(svbool_t p, const int *base, svint32_t i, int8x8_t d) __arm_streaming {
  svld1_gather_index(p, base, i); // expected-error {{'svld1_gather_index' needs a caller that is neither}}
  vadd_s8(d, d);                  // expected-error {{'vadd_s8' needs a caller that is neither}}
  svld1(p, base);
}

__arm_locally_streaming void locally(signed char *data) {
  svcount_t all = svptrue_c8();
  svst1(all, data, svzip(svld1_x2(all, data)));
}
