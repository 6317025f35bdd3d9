// Only the intrinsics that a file names are declared.
// RUN: %{plugin} %{arm} -fsyntax-only -Xclang -ast-list %s | FileCheck %s --implicit-check-not='{{^v[a-z0-9]+_}}'
#include <arm_neon.h>

#define NEVER_EXPANDED vsubq_s32
// CHECK: vaddq_s32
int32x4_t twice(int32x4_t v) { return vaddq_s32(v, v); }
