// Two channels of floats to interleaved 16-bit sound.
#include "kernel.h"

static int16x4_t quantise(const float *in) {
  return vqmovn_s32(vcvtq_s32_f32(vmulq_n_f32(vld1q_f32(in), 16384)));
}

KERNEL(to_pcm, int16_t) {
  for (int i = 0; i < Count / 2; i += 4) {
    int16x4x2_t both = {{quantise(floats + i), quantise(floats + Count / 2 + i)}};
    vst2_s16(out + 2 * i, both);
  }
}
