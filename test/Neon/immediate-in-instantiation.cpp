// Taking the address of a template checks its immediates.
// RUN: lanes-clang %{arm} -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

template <int N> uint8x16_t shifted(uint8x16_t v) {
  return vshlq_n_u8(v, N); // expected-error {{must be 0 to 7, not 9}}
}
auto *valid = &shifted<7>;
auto *invalid = &shifted<9>; // expected-note {{in instantiation of}}
