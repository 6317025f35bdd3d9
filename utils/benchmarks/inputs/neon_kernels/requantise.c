// 32-bit sums back to 8 bits, with a scale that is known at run time.
#include "kernel.h"

KERNEL(requantise, int8_t) {
  int32x4_t scale = vdupq_n_s32(0x50000000 + samples[0]);
  int32x4_t shift = vdupq_n_s32(-8 - (bytes[0] & 1));
  for (int i = 0; i < Count; i += 8) {
    int32x4_t low = vrshlq_s32(vqrdmulhq_s32(vld1q_s32(sums + i), scale), shift);
    int32x4_t high = vrshlq_s32(vqrdmulhq_s32(vld1q_s32(sums + i + 4), scale), shift);
    int16x8_t both = vcombine_s16(vqmovn_s32(low), vqmovn_s32(high));
    vst1_s8(out + i, vqmovn_s16(vqaddq_s16(both, vdupq_n_s16(3))));
  }
}
