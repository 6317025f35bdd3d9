// A 4x8 tile of a matrix product, clamped.
#include "kernel.h"

#define ROW(r)                                                                 \
  tile[r][0] = vfmaq_laneq_f32(tile[r][0], left, column, r),                   \
  tile[r][1] = vfmaq_laneq_f32(tile[r][1], right, column, r)

APPROXIMATE_KERNEL(float_gemm, float) {
  float32x4_t tile[4][2] = {0};
  for (int k = 0; k < Count / 16; ++k) {
    float32x4_t column = vld1q_f32(floats + 4 * k);
    float32x4_t left = vld1q_f32(floats + Count / 4 + 8 * k);
    float32x4_t right = vld1q_f32(floats + Count / 4 + 8 * k + 4);
    ROW(0), ROW(1), ROW(2), ROW(3);
  }
  for (int i = 0; i < 8; ++i)
    vst1q_f32(out + 4 * i, vminq_f32(vmaxq_f32(tile[i / 2][i % 2], vdupq_n_f32(-30)), vdupq_n_f32(30)));
}
