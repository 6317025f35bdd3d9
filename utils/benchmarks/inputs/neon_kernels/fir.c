// A four-tap filter of 16-bit sound.
#include "kernel.h"

KERNEL(fir, int16_t) {
  int16x4_t taps = vshr_n_s16(vld1_s16(samples + Count), 2);
  for (int i = 0; i < Count; i += 4) {
    int16x4_t now = vld1_s16(samples + i), next = vld1_s16(samples + i + 4);
    int32x4_t sum = vmull_lane_s16(now, taps, 0);
    sum = vmlal_lane_s16(sum, vext_s16(now, next, 1), taps, 1);
    sum = vmlal_lane_s16(sum, vext_s16(now, next, 2), taps, 2);
    sum = vmlal_lane_s16(sum, vext_s16(now, next, 3), taps, 3);
    vst1_s16(out + i, vqrshrn_n_s32(sum, 14));
  }
}
