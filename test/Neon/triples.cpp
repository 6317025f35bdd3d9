// Each system's calling convention, integer types and name mangling give stock's code.
// DEFINE: %{flags} = --target=$triple -ffreestanding -march=armv8.6-a+fp16+aes -O2 -Werror -S %s
// RUN: for triple in aarch64-linux-android24 arm64-apple-macos arm64_32-apple-watchos \
// RUN:     aarch64-pc-windows-msvc aarch64-w64-mingw32 arm64ec-pc-windows-msvc; do \
// RUN:   clang-22 %{flags} -o %t.stock.s && lanes-clang %{flags} -o %t.s && \
// RUN:   diff %t.stock.s %t.s || exit 1; \
// RUN: done

#include <arm_fp16.h>
#include <arm_neon.h>

int64_t total(const int64_t *p) { return vaddvq_s64(vld1q_s64(p)); }
uint64x1_t bits(uint64_t x) { return vcreate_u64(x); }
int8_t saturate(int8_t a, int8_t b) { return vqaddb_s8(a, b); }
poly128_t carryless(poly64_t a, poly64_t b) { return vmull_p64(a, b); }
poly128_t sum(poly128_t a, poly128_t b) { return vaddq_p128(a, b); }
void root(float16_t *p) { *p = vsqrth_f16(*p); }
#ifndef __arm64ec__ // Stock Clang compiles neither of these there.
bfloat16_t brain(bfloat16x8_t v) { return vgetq_lane_bf16(v, 5); }
void byte(mfloat8_t *p, mfloat8x8_t v) { *p = vget_lane_mf8(v, 3); }
#endif
uint8x16x4_t gather(const uint8_t *p) { return vld4q_u8(p); }
void scatter(float *p, const float32x2x3_t *v) { vst3_f32(p, *v); }
uint8x16_t look_up(const uint8_t *p, uint8x16_t i) { return vqtbl4q_u8(vld1q_u8_x4(p), i); }
fpm_t mode(fpm_t m) { return __arm_set_fpm_dst_format(m, __ARM_FPM_E4M3); }
