// Four-point butterflies in fixed point, and a transposition.
#include "kernel.h"

KERNEL(cosine_transform, int16_t) {
  for (int i = 0; i < Count; i += 32) {
    int16x8_t a = vld1q_s16(samples + i), b = vld1q_s16(samples + i + 8);
    int16x8_t c = vld1q_s16(samples + i + 16), d = vld1q_s16(samples + i + 24);
    int16x8_t sum = vqaddq_s16(a, c), difference = vqsubq_s16(a, c);
    int16x8_t odd = vqaddq_s16(vqrdmulhq_n_s16(b, 30274), vqrdmulhq_n_s16(d, 12540));
    int16x8_t other = vqsubq_s16(vqrdmulhq_n_s16(b, 12540), vqrdmulhq_n_s16(d, 30274));
    int16x8x2_t top = vtrnq_s16(vhaddq_s16(sum, odd), vhaddq_s16(difference, other));
    int16x8x2_t bottom = vtrnq_s16(vhsubq_s16(difference, other), vhsubq_s16(sum, odd));
    for (int k = 0; k < 2; ++k) {
      int32x4x2_t rows = vtrnq_s32(vreinterpretq_s32_s16(top.val[k]), vreinterpretq_s32_s16(bottom.val[k]));
      vst1q_s16(out + i + 8 * k, vrshrq_n_s16(vreinterpretq_s16_s32(rows.val[0]), 3));
      vst1q_s16(out + i + 8 * k + 16, vrshrq_n_s16(vreinterpretq_s16_s32(rows.val[1]), 3));
    }
  }
}
