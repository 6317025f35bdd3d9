// No line declares an intrinsic, so no note shows one.
// DEFINE: %{check} = %{arm} -march=armv9-a -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=__lanes_
// RUN: not lanes-clang %{check} --check-prefixes CHECK,C
// RUN: not lanes-clang -x c++ %{check} --check-prefixes CHECK,CXX
// RUN: not %{plugin} %{check}
#include <arm_neon.h>
#include <arm_sve.h>

// C: :[[@LINE+1]]:{{.*}} note: the intrinsic is 'int32x4_t vaddq_s32(int32x4_t a, int32x4_t b)'
int32x4_t few(int32x4_t v) { return vaddq_s32(v); }
// C: error: conflicting types for 'vsubq_s32'
int vsubq_s32(int);
// CHECK: error: redefinition of 'vmulq_s32' as different kind of symbol
int vmulq_s32;
void constant(const int *p, svint32_t v) { svst1_s32(svptrue_b8(), p, v); }
void *address = (void *)&svadd_x;
#ifdef vld1q_f32
// CXX: #define vld1q_f32 vld1q_f32
float32x4_t none(void) { return vld1q_f32(); }
#endif
