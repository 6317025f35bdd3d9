// Kernels of the kinds that SVE libraries hold.
#include <arm_sve.h>
#include <stddef.h>

static inline svfloat64_t polynomial(svbool_t on, svfloat64_t x,
                                     const double *c) {
  svfloat64_t square = svmul_x(on, x, x), pair = svld1rq(on, c + 4);
  svfloat64_t low = svmla_x(on, svdup_f64(c[0]), x, c[1]);
  svfloat64_t high =
      svmla_lane(svmad_x(on, x, svdup_f64(c[3]), c[2]), square, pair, 1);
  return svmla_x(on, low, square, high);
}

svfloat64_t slow_path(svfloat64_t, svbool_t);

svfloat64_t exponential(svfloat64_t x, svbool_t on, const double *c,
                        const uint64_t *table) {
  svbool_t special = svacgt(on, x, 700.0);
  svfloat64_t n = svrinta_x(on, svmul_x(on, x, c[6]));
  svuint64_t bits = svreinterpret_u64(svcvt_s64_x(on, n));
  svuint64_t entry = svld1_gather_index(on, table, svand_x(on, bits, 127));
  svfloat64_t scale =
      svreinterpret_f64(svadd_x(on, entry, svlsl_x(on, bits, 45)));
  svfloat64_t y =
      svmla_x(on, scale, scale, polynomial(on, svmls_x(on, x, n, c[7]), c));
  if (__builtin_expect(svptest_any(on, special), 0))
    return slow_path(svsel(special, x, y), special);
  return y;
}

void gemv(size_t rows, size_t columns, const float *a, const float *x,
          float *y) {
  for (size_t row = 0; row + 2 <= rows; row += 2) {
    svfloat32_t first = svdup_n_f32(0), second = first;
    for (size_t at = 0; at < columns; at += svcntw()) {
      svbool_t on = svwhilelt_b32(at, columns);
      svfloat32_t v = svld1(on, x + at);
      first = svmla_m(on, first, v, svld1(on, a + row * columns + at));
      second =
          svmla_f32_m(on, second, v, svld1_vnum(on, a + row * columns + at, 1));
    }
    y[row] = svaddv(svptrue_b32(), first);
    y[row + 1] = svmaxv(svptrue_pat_b32(SV_VL4), second);
  }
}

void blend(uint8_t *pixels, const int8_t *weights, int32_t *sums, int n) {
  for (int at = 0; at < n; at += svcntb()) {
    svbool_t on = svwhilelt_b8(at, n);
    svuint8x3_t rgb = svld3(on, pixels + 3 * at);
    svuint8_t grey = svlsr_z(on, svqadd(svget3(rgb, 0), svget3(rgb, 2)), 1);
    svbool_t dark = svcmplt(on, grey, svtbl(svget3(rgb, 1), svindex_u8(0, 2)));
    svst3(svnot_z(on, dark), pixels + 3 * at,
          svset3(rgb, 1, svzip1(grey, grey)));
    svst1(on, sums,
          svdot(svld1sb_s32(on, weights), svreinterpret_s8(grey),
                svld1(on, weights + at)));
  }
}
