// Counters, tuples of predicates and FP8 scalars survive calls that nothing has simplified.
// RUN: lanes-clang %{arm} -march=armv9-a+sve2p1+fp8dot4 -O0 -g -S %s -o - | FileCheck %s
// RUN: %{plugin} %{arm} -march=armv9-a+sve2p1+fp8dot4 -O0 -g -S %s -o - | FileCheck %s

#include <arm_sve.h>

// CHECK: whilelt pn{{[0-9]+}}.s, x{{[0-9]+}}, x{{[0-9]+}}, vlx4
// CHECK: ld1w { z{{[0-9]+}}.s - z{{[0-9]+}}.s }, pn
svfloat32x4_t load(const float *data, int64_t i, int64_t n) {
  return svld1_x4(svwhilelt_c32(i, n, 4), data);
}

// CHECK: pext { p{{[0-9]+}}.h, p{{[0-9]+}}.h }, pn{{[0-9]+}}[1]
svbool_t last(svcount_t counter) { return svget2(svpext_lane_c16_x2(counter, 1), 1); }

// CHECK: msr FPMR
// CHECK: fdot z{{[0-9]+}}.s, z{{[0-9]+}}.b, z{{[0-9]+}}.b
svfloat32_t dot(svfloat32_t sum, svmfloat8_t x, mfloat8_t y, fpm_t mode) {
  return svdot_fpm(sum, x, y, mode);
}
