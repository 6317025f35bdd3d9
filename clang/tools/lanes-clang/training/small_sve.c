// Stands for the smallest SVE files.
#include <arm_sve.h>

svfloat32_t scale(svbool_t on, svfloat32_t v, const float *by) {
  return svmul_x(on, v, svld1_f32(on, by));
}
