// Powers of two, relative to the largest input.
#include "kernel.h"

KERNEL(softmax, float) {
  float32x4_t most = vld1q_f32(floats);
  for (int i = 4; i < Count / 2; i += 4)
    most = vmaxq_f32(most, vld1q_f32(floats + i));
  most = vdupq_n_f32(vmaxvq_f32(most));
  for (int i = 0; i < Count / 2; i += 4) {
    float32x4_t x = vsubq_f32(vld1q_f32(floats + i), most);
    float32x4_t whole = vrndnq_f32(x), rest = vsubq_f32(x, whole);
    float32x4_t series = vfmaq_f32(vdupq_n_f32(0.2402f), rest, vdupq_n_f32(0.0555f));
    series = vfmaq_f32(vdupq_n_f32(0.6931f), rest, series);
    series = vfmaq_f32(vdupq_n_f32(1), rest, series);
    int32x4_t bits = vaddq_s32(vreinterpretq_s32_f32(series), vshlq_n_s32(vcvtq_s32_f32(whole), 23));
    vst1q_f32(out + i, vreinterpretq_f32_s32(bits));
  }
}
