// A 4x4 tile of a product of 8-bit matrices.
#include "kernel.h"

KERNEL(byte_gemm, int32_t) {
  int32x4_t tile[4] = {0};
  for (int k = 0; k < Count; k += 16) {
    int8x16_t rows = vld1q_s8((int8_t *)bytes + k);
    int8x16_t columns = vld1q_s8((int8_t *)others + k);
    tile[0] = vdotq_laneq_s32(tile[0], columns, rows, 0);
    tile[1] = vdotq_laneq_s32(tile[1], columns, rows, 1);
    tile[2] = vdotq_laneq_s32(tile[2], columns, rows, 2);
    tile[3] = vdotq_laneq_s32(tile[3], columns, rows, 3);
  }
  for (int i = 0; i < 4; ++i)
    vst1q_s32(out + 4 * i, tile[i]);
}
