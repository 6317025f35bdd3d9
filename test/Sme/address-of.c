// A pointer cannot carry the mode or the state that an intrinsic needs of its caller.
// RUN: lanes-clang %{arm} -march=armv9-a+sme2 -fsyntax-only -Xclang -verify %s

#include <arm_sme.h>

void (*clear)(void) = svzero_za; // expected-error {{cannot take the address of 'svzero_za', which needs its caller's streaming mode or SME state}}
svint8x2_t (*zip)(svint8x2_t) = svzip_s8_x2; // expected-error {{cannot take the address of 'svzip_s8_x2'}}
uint64_t (*lanes)(void) = svcntsw;
