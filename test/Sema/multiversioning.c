// Each version of a function has its own features.
// RUN: lanes-clang %{arm} -rtlib=compiler-rt -O2 -S -o - %s | FileCheck %s
// RUN: rm -f %t.o; not lanes-clang %{arm} -rtlib=compiler-rt -DCLONES -c -o %t.o %s 2>&1 | FileCheck %s --check-prefix=CLONES
// RUN: not test -e %t.o
#include <arm_neon.h>

// CHECK-LABEL: versioned._Mdotprod:
// CHECK: sdot
__attribute__((target_version("dotprod"))) int32x4_t versioned(int32x4_t a, int8x16_t b) {
  return vdotq_s32(a, b, b);
}
__attribute__((target_version("default"))) int32x4_t versioned(int32x4_t a, int8x16_t b) {
  return a;
}

#ifdef CLONES
__attribute__((target_clones("dotprod", "default"))) int32x4_t cloned(int32x4_t a, int8x16_t b) {
  // CLONES: multiversioning.c:[[@LINE+2]]:10: error: 'vdotq_s32' needs '+dotprod'
  // CLONES: 1 error generated
  return vdotq_s32(a, b, b);
}
#endif
