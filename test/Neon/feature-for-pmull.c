// The 64-bit carry-less multiply belongs to AES, and the 8-bit one does not.
// RUN: lanes-clang %{arm} -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

poly16x8_t bytes(poly8x8_t a) { return vmull_p8(a, a); }
poly128_t words(poly64_t a) {
  return vmull_p64(a, a); // expected-error {{'vmull_p64' needs '+aes'}}
}
