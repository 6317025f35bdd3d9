// ZA and ZT0 need a caller that shares or creates them.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -fsyntax-only -Xclang -verify %s

#include <arm_sme.h>

void none(void) {
  svzero_za();  // expected-error {{'svzero_za' needs a caller with ZA state, such as '__arm_inout("za")'}}
  svundef_za(); // expected-error {{needs a caller with ZA state}}
}

void array(void) __arm_out("za") {
  svzero_za();
  svzero_zt(0); // expected-error {{'svzero_zt' needs a caller with ZT0 state}}
}

__arm_new("zt0") void table(void) {
  svzero_zt(0);
  svzero_za(); // expected-error {{needs a caller with ZA state}}
}

void agnostic(void) __arm_agnostic("sme_za_state") {
  svzero_za(); // expected-error {{needs a caller with ZA state}}
}
