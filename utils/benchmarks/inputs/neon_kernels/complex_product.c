// Products of interleaved complex numbers.
#include "kernel.h"

KERNEL(complex_product, float) {
  for (int i = 0; i < Count / 2; i += 8) {
    float32x4x2_t a = vld2q_f32(floats + i), b = vld2q_f32(floats + Count / 2 + i);
    float32x4x2_t product = {{vfmaq_f32(vmulq_f32(a.val[0], b.val[0]), vnegq_f32(a.val[1]), b.val[1]),
                              vfmaq_f32(vmulq_f32(a.val[0], b.val[1]), a.val[1], b.val[0])}};
    vst2q_f32(out + i, product);
  }
}
