// A widening shift goes up to the width of the source.
// RUN: lanes-clang %{arm} -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

int32x4_t furthest(int16x4_t v) { return vshll_n_s16(v, 16); }
int32x4_t too_far(int16x4_t v) {
  return vshll_n_s16(v, 17); // expected-error {{must be 0 to 16, not 17}}
}
