// __arm_has_sme needs no feature, and the library's routines run in either mode.
// RUN: lanes-clang %{arm} -O2 -S %s -o - | FileCheck %s --implicit-check-not=smstop
// RUN: lanes-clang %{arm} -O2 -S -xc++ %s -o - | FileCheck %s --implicit-check-not=smstop

#include <arm_sme.h>

// CHECK: bl __arm_sme_state
// CHECK-NEXT: lsr x0, x0, #63
bool has_sme(void) { return __arm_has_sme(); }

// CHECK: bl __arm_sc_memcpy
// CHECK: bl __arm_sc_memset
// CHECK: bl __arm_za_disable
// CHECK: cntw x0
__attribute__((target("sme"))) uint64_t routines(void *to, const void *from) __arm_streaming {
  __arm_sc_memcpy(to, from, 100);
  __arm_sc_memset(to, 0, 10);
  __arm_za_disable();
  return svcntsw();
}
