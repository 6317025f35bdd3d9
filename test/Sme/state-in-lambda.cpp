// A lambda has its own mode and state, whatever the function around it has.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -fsyntax-only -Xclang -verify %s

#include <arm_sme.h>

template <int Tile>
void add(svbool_t p, svint32_t x) __arm_streaming __arm_inout("za") {
  [&]() __arm_streaming __arm_inout("za") {
    svaddha_za32_m(Tile, p, p, x); // expected-error {{must be 0 to 3, not 4}}
  }();
}

void outer(svbool_t p, svint32_t x) __arm_streaming __arm_inout("za") {
  add<3>(p, x);
  add<4>(p, x);          // expected-note {{in instantiation of}}
  [] { svzero_za(); }(); // expected-error {{needs a caller with ZA state}}
}
