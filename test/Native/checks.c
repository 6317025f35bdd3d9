// Immediates and features are checked as on Arm, and a target attribute may name either's.
// DEFINE: %{compile} = %{lanes} --target=x86_64-linux-gnu %{for}=armv8-a -Werror -S -emit-llvm %s -o -
// RUN: %{compile} 2>&1 | FileCheck %s --check-prefix FINE --implicit-check-not guest --implicit-check-not sve
// RUN: not %{compile} -DEARLY 2>&1 | FileCheck %s --check-prefix EARLY --implicit-check-not error:
// RUN: not %{compile} -DLATE -maes 2>&1 | FileCheck %s --check-prefix LATE --implicit-check-not error:
#include <arm_neon.h>
#include <arm_sme.h>
#include <immintrin.h>
#define TARGET(Text) __attribute__((target(Text)))

TARGET("+dotprod") int32x4_t plus(int32x4_t A, int8x16_t B) { return vdotq_s32(A, B, B); }
TARGET("dotprod") int32x4_t bare(int32x4_t A, int8x16_t B) { return vdotq_s32(A, B, B); }
TARGET("arch=armv8.4-a") int32x4_t version(int32x4_t A) { return vqrdmlahq_s32(A, A, A); }
TARGET("arch=armv9-a") float32x4_t later(float32x4_t A) { return vrnd32xq_f32(A); }
TARGET("cpu=neoverse-v2") svint8_t cpu(svint8_t A) { return svbsl(A, A, A); }
#pragma clang attribute push(__attribute__((target("+sve2"))), apply_to = function)
svint8_t implied(svint8_t A) __arm_streaming_compatible { return svqadd(A, A); }
#pragma clang attribute pop
// FINE: define {{.*}} @both({{.*}} #[[BOTH:[0-9]+]]
// FINE: attributes #[[BOTH]] = {{.*}}+avx2
TARGET("avx2,+i8mm") int32x4_t both(int32x4_t A, int8x16_t B) {
  return (int32x4_t)_mm_sllv_epi32((__m128i)vmmlaq_s32(A, B, B), (__m128i)A);
}

static inline float unused(float A) {
  __asm__("frintn %s0, %s0" : "+w"(A) : : "v1", "x8");
  return A;
}

#ifdef EARLY
// EARLY: :[[@LINE+1]]:{{.*}} error: argument 2 ('lane') of 'vgetq_lane_s32' must be 0 to 3, not 4
int lane(int32x4_t A) { return vgetq_lane_s32(A, 4); }
// EARLY: :[[@LINE+1]]:{{.*}} error: SVE vector type 'svint8_t' {{.*}} cannot be used in a target without sve
void plain(svint8_t *A) { svint8_t B = {}; }
// EARLY: :[[@LINE+1]]:{{.*}} error: 'svzero_za' cannot run natively: SME
TARGET("+sme") void tiles(void) __arm_streaming __arm_inout("za") { svzero_za(); }
// EARLY: :[[@LINE+1]]:{{.*}} error: unsupported 'dotprud' in the 'target' attribute
TARGET("+dotprud") void misspelt(void) {}
#endif

#ifdef LATE
// LATE: :[[@LINE+1]]:{{.*}} error: Arm's assembly cannot run natively
TARGET("+sve") void assembly(svint8_t A, svbool_t P) { __asm__("ptest %1, %1.b" : : "w"(A), "Upl"(P)); }
// LATE: :[[@LINE+1]]:{{.*}} error: 'vdotq_s32' needs '+dotprod'; add the feature to -fplugin-arg-lanes-arm or
int32x4_t lacking(int32x4_t A, int8x16_t B) { return vdotq_s32(A, B, B); }
// LATE: :[[@LINE+1]]:{{.*}} error: 'vaesmcq_u8' needs '+aes'
uint8x16_t hostOnly(uint8x16_t A) { return vaesmcq_u8(A); }
// LATE: :[[@LINE+1]]:{{.*}} error: 'vaddq_s32' needs '+simd'
TARGET("+nosimd") int32x4_t without(int32x4_t A) { return vaddq_s32(A, A); }
// LATE: :[[@LINE+1]]:{{.*}} error: 'svptrue_c8' cannot run natively: {{.*}} has no meaning yet
TARGET("+sve2p1") void counter(svcount_t *To) { *To = svptrue_c8(); }
// LATE: :[[@LINE+2]]:{{.*}} error: 'vcvt1_f16_mf8_fpm' cannot run natively: {{.*}} has no meaning yet
TARGET("+fp8") float16x8_t small(mfloat8x8_t A) {
  return vcvt1_f16_mf8_fpm(A, __arm_fpm_init());
}
#endif
