// Stands for the smallest files, where start-up is all there is.
#include <arm_neon.h>

float32x4_t scale(float32x4_t v, const float *by) {
  return vmulq_f32(v, vld1q_f32(by));
}

int16x8_t mean(int16x8_t a, int16x8_t b) { return vhaddq_s16(a, b); }

uint8x16_t slide(uint8x16_t a, uint8x16_t b) { return vextq_u8(a, b, 3); }

uint32x4_t less(uint32x4_t a, uint32x4_t b) { return vsubq_u32(a, b); }
