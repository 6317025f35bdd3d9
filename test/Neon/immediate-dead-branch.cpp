// An immediate is checked even where the call never runs.
// RUN: lanes-clang %{arm} -O2 -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

template <int N> int16x4_t window(int16x4_t a, int16x4_t b) {
  return N == 4 ? b : vext_s16(a, b, N); // expected-error {{must be 0 to 3, not 4}}
}
int16x4_t last(int16x4_t a, int16x4_t b) {
  return window<4>(a, b); // expected-note {{in instantiation of}}
}
