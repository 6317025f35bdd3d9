// A missing feature is an error that names it, in a function that is emitted.
// RUN: lanes-clang %{arm} -ffreestanding -emit-llvm -S -o /dev/null -Xclang -verify %s

#include <arm_sve.h>

#define WITH(features) __attribute__((target(features)))

static inline uint64_t never_emitted(void) { return svcntb(); }

uint64_t neither(void) {
  return svcntb(); // expected-error {{'svcntb' needs '+sve'}}
}

WITH("sve") svint8_t too_old(svint8_t a) {
  return svaba(a, a, a); // expected-error {{'+sve2'}}
}

WITH("sve") svbfloat16_t by_element(svbool_t pg, svbfloat16_t a) {
  return svadd_x(pg, a, a); // expected-error {{needs '+sve-b16b16'}}
}
