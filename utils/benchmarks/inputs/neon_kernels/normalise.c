// Vectors in space to unit length.
#include "kernel.h"

APPROXIMATE_KERNEL(normalise, float) {
  for (int i = 0; i < 3 * Count / 8; i += 12) {
    float32x4x3_t v = vld3q_f32(floats + i);
    float32x4_t square = vmulq_f32(v.val[0], v.val[0]);
    square = vfmaq_f32(vfmaq_f32(square, v.val[1], v.val[1]), v.val[2], v.val[2]);
    float32x4_t scale = vrsqrteq_f32(square);
    scale = vmulq_f32(scale, vrsqrtsq_f32(vmulq_f32(square, scale), scale));
    for (int c = 0; c < 3; ++c)
      v.val[c] = vmulq_f32(v.val[c], scale);
    vst3q_f32(out + i, v);
  }
}
