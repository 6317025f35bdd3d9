// Stands for the smallest files, where start-up is all there is.
#include <arm_neon.h>

float32x4_t scale(float32x4_t v, const float *by) {
  return vmulq_f32(v, vld1q_f32(by));
}

int16x8_t mean(int16x8_t a, int16x8_t b) { return vhaddq_s16(a, b); }

uint8x16_t slide(uint8x16_t a, uint8x16_t b) { return vextq_u8(a, b, 3); }

uint32x4_t less(uint32x4_t a, uint32x4_t b) { return vsubq_u32(a, b); }

uint8x16_t brighten(uint8x16_t a, uint8x16_t b) { return vqaddq_u8(a, b); }

int16x4_t darken(int16x4_t a, int16x4_t b) { return vqsub_s16(a, b); }

int32x2_t larger(int32x2_t a, int32x2_t b) { return vmax_s32(a, b); }

int64x2_t widen(int32x2_t a, int32x2_t b) { return vmull_s32(a, b); }

float32x4_t fused(float32x4_t sum, float32x4_t a, float32x4_t b) {
  return vfmaq_f32(sum, a, b);
}

uint16_t total(uint16x8_t v) { return vaddvq_u16(v); }

void halve(uint16_t *to, uint32x4_t v) { vst1_u16(to, vshrn_n_u32(v, 1)); }
