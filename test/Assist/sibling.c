// Arguments of the wrong type get the sibling that takes them.

// DEFINE: %{flags} = %{arm} -march=armv9-a -fsyntax-only -fdiagnostics-parseable-fixits %s
// DEFINE: %{strict} = -flax-vector-conversions=none
// DEFINE: %{check} = FileCheck %s --implicit-check-not=arm_neon.h:
// RUN: not lanes-clang %{flags} %{strict} 2>&1 | %{check}
// RUN: not lanes-clang -x c++ %{flags} %{strict} 2>&1 | %{check}
// RUN: not %{plugin} -x c++ %{flags} %{strict} 2>&1 | %{check}

#include <arm_neon.h>
#include <arm_sve.h>

// CHECK: note: did you mean 'vaddq_f32'? It takes these arguments
// CHECK: fix-it:{{.*}}:{[[@LINE+2]]:31-[[@LINE+2]]:40}:"vaddq_f32"
// CHECK: note: candidate 'int32x4_t vaddq_s32(int32x4_t a, int32x4_t b)': argument 1 is 'float32x4_t', not 'int32x4_t'
void element(float32x4_t A) { vaddq_s32(A, A); }

// CHECK: did you mean 'vadd_s32'?
void width(int32x2_t A) { vaddq_s32(A, A); }

// CHECK: did you mean 'vmulq_n_f32'?
void scalar(float32x4_t A) { vmulq_f32(A, 2.0f); }

// CHECK: did you mean 'vld1q_f32'?
void pointer(const float *P) { (void)vld1q_s32(P); }

// CHECK: did you mean 'svadd_n_s32_m'?
void scalable(svbool_t G, svint32_t A) { svadd_s32_m(G, A, 1); }

// CHECK: did you mean 'vnegq_f32'?
void nested(int32x4_t A, float32x4_t B) { vaddq_s32(vnegq_s32(B), A); }

// CHECK: sibling.c:[[@LINE+3]]:{{.*}} error:
// CHECK-NOT: did you mean
// CHECK: note: candidate 'int32x4_t vaddq_s32
void none(int32x4_t A, float32x4_t B) { vaddq_s32(A, B); }
