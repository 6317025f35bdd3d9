// A misspelt intrinsic gets the right name, though nothing has declared it yet.

// DEFINE: %{flags} = %{arm} -march=armv9-a -fsyntax-only -fdiagnostics-parseable-fixits %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not="declared here"
// RUN: not lanes-clang %{flags} 2>&1 | %{check}
// RUN: not lanes-clang -x c++ %{flags} 2>&1 | %{check}
// RUN: not %{plugin} %{flags} 2>&1 | %{check}
// RUN: not lanes-clang %{flags} -fno-spell-checking 2>&1 | not grep "^[^ ].*did you mean"

#include <arm_neon.h>
#include <arm_sve.h>

// This name is one edit away as well, and is declared.
int32x2_t half(int32x2_t A) { return vqadd_s32(A, A); }

// CHECK: did you mean 'vqaddq_s32'?
// CHECK: fix-it:{{.*}}:{[[@LINE+1]]:29-[[@LINE+1]]:38}:"vqaddq_s32"
void dropped(int32x4_t A) { vqadq_s32(A, A); }

// CHECK: did you mean 'svwhilelt_b8'?
void overloaded(int N) { svwhlielt_b8(0, N); }

// CHECK: did you mean 'vqaddq_s32' or 'vqaddq_u32'?
// CHECK-NOT: fix-it
void uncertain(int32x4_t A) { vqaddq_x32(A, A); }
