// With AVX2, a loop of intrinsics works on two vectors at once.
// DEFINE: %{make} = %{lanes} --target=x86_64-linux-gnu %{for}=armv8-a -march=x86-64-v3 -O2 \
// DEFINE:   -fno-unroll-loops -S -emit-llvm %s -o -
// RUN: %{make} | FileCheck %s
// RUN: for flag in -O1 -Os -march=x86-64-v2 -fsanitize=address -fsanitize=memory; do \
// RUN:   %{make} $flag | FileCheck %s --check-prefix NARROW --implicit-check-not '<8 x' || exit 1; done
// NARROW: fmul <4 x float>
#include <arm_neon.h>

static void triple(float *To, const float *From) { vst1q_f32(To, vmulq_n_f32(vld1q_f32(From), 3)); }

// CHECK-LABEL: @turns
// CHECK: fmul <8 x float>
void turns(float *To, const float *From, long Count) {
  for (long I = 0; I < Count; ++I)
    triple(To + 4 * I, From + 4 * I);
}

// CHECK-LABEL: @neighbours
// CHECK: fadd <8 x float>
float32x4_t neighbours(const float *From, long Count) {
  float32x4_t Even = vdupq_n_f32(0), Odd = Even;
  for (long I = 0; I < Count; ++I) {
    Even = vaddq_f32(Even, vld1q_f32(From + 8 * I));
    Odd = vaddq_f32(Odd, vld1q_f32(From + 8 * I + 4));
  }
  return vsubq_f32(Even, Odd);
}

// CHECK-LABEL: @sumInOrder
// CHECK-NOT: <8 x
float32x4_t sumInOrder(const float *From, long Count) {
  float32x4_t Sum = vdupq_n_f32(0);
  for (long I = 0; I < Count; ++I)
    Sum = vaddq_f32(Sum, vld1q_f32(From + 4 * I));
  return Sum;
}

// CHECK-LABEL: @termsOfASum
// CHECK: fmul <8 x float>
// CHECK-COUNT-2: fadd <4 x float>
float32x4_t termsOfASum(const float *From, long Count) {
  float32x4_t Sum = vdupq_n_f32(0);
  for (long I = 0; I < Count; ++I) {
    float32x4_t Term = vld1q_f32(From + 4 * I);
    Sum = vaddq_f32(Sum, vsqrtq_f32(vabsq_f32(vmulq_n_f32(Term, 3))));
  }
  return Sum;
}

// CHECK-LABEL: @declined
// CHECK-NOT: <8 x
void declined(float *To, const float *From, long Count) {
#pragma clang loop vectorize(disable)
  for (long I = 0; I < Count; ++I)
    triple(To + 4 * I, From + 4 * I);
}

// CHECK-LABEL: @withoutIntrinsics
// CHECK-NOT: <8 x
// CHECK: {{^[}]$}}
void withoutIntrinsics(float32x4_t *To, const float32x4_t *From, long Count) {
  triple((float *)To, (const float *)From);
  for (long I = 0; I < Count; ++I)
    To[I] = From[I] * 3;
}
