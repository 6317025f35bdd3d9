// Stands for the smallest files, where start-up is all there is.
#include <arm_neon.h>

float32x4_t scale(float32x4_t v, const float *by) {
  return vmulq_f32(v, vld1q_f32(by));
}
