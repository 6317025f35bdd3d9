// The header can be included without SVE, but its types have no size then.
// RUN: lanes-clang %{arm} -ffreestanding -fsyntax-only -Xclang -verify %s

#include <arm_sve.h>

// expected-error@+1 {{sve}}
unsigned long lanes(void) { return __builtin_vectorelements(svint16_t); }

__attribute__((target("sve"))) unsigned long with_sve(void) {
  return __builtin_vectorelements(svint16_t) + svcntb();
}
