// Floating-point options reach the intrinsics as they do in stock Clang.
// DEFINE: %{flags} = %{arm} -march=armv8.2-a+fp16 -O2 $mode -S %s
// RUN: for mode in -ffp-contract=off -ffp-contract=on -ffp-contract=fast -ffast-math \
// RUN:     -ffp-model=strict -frounding-math; do \
// RUN:   clang-22 %{flags} -o %t.stock.s && lanes-clang %{flags} -o %t$mode.s && \
// RUN:   diff %t.stock.s %t$mode.s || exit 1; \
// RUN: done
// RUN: FileCheck %s --check-prefix=OFF < %t-ffp-contract=off.s
// RUN: FileCheck %s --check-prefix=ON < %t-ffp-contract=on.s
// RUN: FileCheck %s --check-prefix=FAST < %t-ffast-math.s
// RUN: FileCheck %s --check-prefix=STRICT < %t-ffp-model=strict.s

#include <arm_fp16.h>
#include <arm_neon.h>

// OFF-NOT: fmla
// ON-LABEL: in_one_call:
// ON: fmla
float32x4_t in_one_call(float32x4_t a, float32x4_t b, float32x4_t c) { return vmlaq_f32(a, b, c); }

// ON-LABEL: in_two_calls:
// ON-NOT: fmla
// FAST-LABEL: in_two_calls:
// FAST: fmla
float32x4_t in_two_calls(float32x4_t a, float32x4_t b, float32x4_t c) {
  return vaddq_f32(a, vmulq_f32(b, c));
}

// FAST-LABEL: is_number:
// FAST-NOT: fcmeq
// FAST: ret
uint32x4_t is_number(float32x4_t a) { return vceqq_f32(a, a); }

// STRICT-LABEL: for_the_flags:
// STRICT: fdiv
// STRICT: fsqrt
void for_the_flags(float64x2_t a, float64x2_t b, const float16_t *h) {
  (void)vdivq_f64(a, b);
  (void)vsqrth_f16(*h);
}

float32x2_t by_lane(float32x2_t a, float32x2_t b) { return vmls_lane_f32(a, b, b, 1); }
float64x2_t rounded(void) { return vrndxq_f64(vdupq_n_f64(2.5)); }
float32x2_t converted(void) { return vcvt_f32_s32(vdup_n_s32(0x1000001)); }
