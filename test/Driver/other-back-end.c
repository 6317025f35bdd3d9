// Shared flags may name another back end's option. The intrinsics are still ours.
// RUN: lanes-clang %{arm} -O2 -mllvm -arm-implicit-it=always -S -o - %s | FileCheck %s
#include <arm_neon.h>
#ifndef __LANES_NEON__
#error "these are stock Clang's intrinsics"
#endif

// CHECK: add v0.4s
int32x4_t twice(int32x4_t v) { return vaddq_s32(v, v); }
