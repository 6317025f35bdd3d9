// ZA has one tile for each byte of an element, and there is one table.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -fsyntax-only -Xclang -verify %s

#include <arm_sme.h>

void tiles(svbool_t p, svfloat32_t x, void *data, int tile) __arm_streaming
    __arm_inout("za", "zt0") {
  svmopa_za32_m(4, p, p, x, x); // expected-error {{argument 1 ('tile') of 'svmopa_za32_m' must be 0 to 3, not 4}}
  svld1_hor_za8(1, 0, p, data); // expected-error {{must be 0, not 1}}
  svst1_ver_za128(15, tile, p, data);
  svst1_ver_za128(16, 0, p, data);  // expected-error {{must be 0 to 15, not 16}}
  svld1_hor_za16(tile, 0, p, data); // expected-error {{must be a constant integer: 0 to 1}}
  svzero_mask_za(256);              // expected-error {{must be 0 to 255, not 256}}
  svzero_zt(1);                     // expected-error {{must be 0, not 1}}
}
