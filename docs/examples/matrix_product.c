// Multiplies a 4 x depth matrix by a depth x 4 one, and checks the result.
#include <arm_neon.h>
#include <stdio.h>

// `a` is stored by columns; `b` and `c` by rows.
void matrix_product(float *c, const float *a, const float *b, size_t depth) {
  float32x4_t row0 = vdupq_n_f32(0), row1 = row0, row2 = row0, row3 = row0;
  for (size_t k = 0; k < depth; ++k) {
    float32x4_t left = vld1q_f32(a + 4 * k), right = vld1q_f32(b + 4 * k);
    row0 = vfmaq_laneq_f32(row0, right, left, 0);
    row1 = vfmaq_laneq_f32(row1, right, left, 1);
    row2 = vfmaq_laneq_f32(row2, right, left, 2);
    row3 = vfmaq_laneq_f32(row3, right, left, 3);
  }
  vst1q_f32(c, row0);
  vst1q_f32(c + 4, row1);
  vst1q_f32(c + 8, row2);
  vst1q_f32(c + 12, row3);
}

#ifndef KERNEL_ONLY
int main(void) {
  enum { depth = 32 };
  float a[4 * depth], b[4 * depth], c[16];
  for (int at = 0; at < 4 * depth; ++at) {
    a[at] = at % 7 - 3;
    b[at] = at % 5 + 1;
  }
  matrix_product(c, a, b, depth);
  int right = 0;
  for (int at = 0; at < 16; ++at) {
    float sum = 0;
    for (int k = 0; k < depth; ++k)
      sum += a[4 * k + at / 4] * b[4 * k + at % 4];
    right += c[at] == sum;
  }
  printf("matrix_product: %d of 16 entries match the scalar product\n", right);
  return right != 16;
}
#endif
