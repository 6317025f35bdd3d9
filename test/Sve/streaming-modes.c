// Each intrinsic needs a feature for the mode that its caller may run in.
// RUN: lanes-clang %{arm} -ffreestanding -fsyntax-only -Xclang -verify %s

#include <arm_sve.h>

#define WITH(features) __attribute__((target(features)))

WITH("sve") uint64_t normal(void) { return svcntb(); }
WITH("sme") uint64_t streaming(void) __arm_streaming { return svcntb(); }
WITH("sve,sme") uint64_t either(void) __arm_streaming_compatible {
  return svcntb();
}

WITH("sme") uint64_t not_streaming(void) {
  return svcntb(); // expected-error {{a caller marked '__arm_streaming'}}
}

WITH("sme") uint64_t may_not_stream(void) __arm_streaming_compatible {
  return svcntb(); // expected-error {{a caller marked '__arm_streaming'}}
}

WITH("sve,sme") void first_fault(void) __arm_streaming {
  svsetffr(); // expected-error {{needs a caller that is neither '__arm_streaming' nor}}
}

WITH("sve2,sve-bitperm,sme") svuint8_t permute(svuint8_t a) __arm_streaming {
  return svbdep(a, a); // expected-error {{'+ssve-bitperm'}}
}
