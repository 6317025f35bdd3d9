// Clang accepts any vector of the right size. Floats read as integers get a
// warning.

// RUN: lanes-clang %{arm} -fsyntax-only -Xclang -verify %s
// RUN: lanes-clang %{arm} -fsyntax-only -Xclang -verify -x c++ %s
// RUN: lanes-clang %{arm} -fsyntax-only -Werror -Wno-vector-conversion %s
// RUN: lanes-clang %{arm} -fsyntax-only -Wvector-conversion -fno-caret-diagnostics %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not="the bits"

#include <arm_neon.h>

// CHECK: did you mean 'vnegq_f32'?
// expected-warning-re@+2 {{the bits of this 'float32x4_t' {{.*}} are read as 'int32x4_t'}}
// expected-note@+1 {{did you mean 'vnegq_f32'?}}
void floats(float32x4_t A) { vnegq_s32(A); }

// CHECK: did you mean 'vaddq_u32'?
void sign(uint32x4_t A) { vaddq_s32(A, A); }

void meant(float32x4_t A) { vnegq_s32((int32x4_t)A); }
