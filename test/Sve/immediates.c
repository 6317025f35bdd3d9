// A bad immediate is an error that says what is allowed.
// RUN: lanes-clang %{arm} -march=armv8-a+sve2 -ffreestanding -fsyntax-only -Wno-unused-value -Xclang -verify %s

#include <arm_sve.h>

void calls(svbool_t pg, svint8_t b, svint32_t w, svint32x2_t pair, uint64_t n) {
  svext_s8(b, b, 255);
  svext_s8(b, b, 256); // expected-error {{of 'svext_s8' must be 0 to 255, not 256}}
  svext(w, w, 64);     // expected-error {{of 'svext' must be 0 to 63, not 64}}
  svext_s8(b, b, n);   // expected-error {{must be a constant integer}}
  svdot_lane(w, b, b, 4); // expected-error {{must be 0 to 3, not 4}}
  svcadd(w, w, 180);      // expected-error {{must be 90 or 270, not 180}}
  svasrd_x(pg, w, 0);     // expected-error {{must be 1 to 32, not 0}}
  svget2(pair, 2);        // expected-error {{not 2}}
  svptrue_pat_b8(32);     // expected-error {{must be 0 to 31, not 32}}
}
