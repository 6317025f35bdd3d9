// In C a const variable is no constant expression.
// RUN: lanes-clang %{arm} -O2 -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

uint8x8_t scale(uint8x8_t v) {
  const int count = 2;
  return vshl_n_u8(v, count); // expected-error {{must be a constant integer: 0 to 7}}
}
