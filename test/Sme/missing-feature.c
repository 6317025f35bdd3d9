// The message gives each way to mend a call once, shortest first.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -S -Xclang -verify %s -o /dev/null

#include <arm_sme.h>

void one(svbool_t p, svfloat64_t x) __arm_streaming __arm_inout("za") {
  svmopa_za64_m(0, p, p, x, x); // expected-error {{'svmopa_za64_m' needs '+sme-f64f64'; add the feature}}
}

__attribute__((target("sme-f64f64")))
void added(svbool_t p, svfloat64_t x) __arm_streaming __arm_inout("za") {
  svmopa_za64_m(0, p, p, x, x);
}

svint8_t choice(svint8_t x) __arm_streaming {
  return svzipq1(x, x); // expected-error {{'svzipq1' needs '+sve2p1' or '+sme2p1'; add}}
}

svfloat32_t by_mode(svfloat32_t sum, svmfloat8_t x) __arm_streaming {
  return svdot_fpm(sum, x, x, 0); // expected-error {{needs '+ssve-fp8dot4' or ('+fp8dot4' and a caller that is neither}}
}
