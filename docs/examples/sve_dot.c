// The dot product of two arrays of bytes, for any length of SVE vector.

#include <arm_sve.h>
#include <stdio.h>

static int64_t dot(const int8_t *a, const int8_t *b, int64_t n) {
  svint32_t sums = svdup_s32(0);
  for (int64_t i = 0; i < n; i += svcntb()) {
    // Lanes past the end are inactive and load as zero, so there is no tail.
    svbool_t active = svwhilelt_b8(i, n);
    sums = svdot(sums, svld1(active, a + i), svld1(active, b + i));
  }
  return svaddv(svptrue_b32(), sums);
}

int main(void) {
  enum { Length = 1003 };
  int8_t a[Length], b[Length];
  long long expected = 0;
  for (int i = 0; i < Length; ++i) {
    a[i] = i * 7 % 201 - 100;
    b[i] = i * 13 % 101 - 30;
    expected += a[i] * b[i];
  }
  long long found = dot(a, b, Length);
  if (found != expected) {
    printf("sve_dot: %lld, but the scalar code gives %lld\n", found, expected);
    return 1;
  }
  printf("sve_dot: %lld with %d-bit vectors, as the scalar code gives\n", found,
         (int)svcntb() * 8);
}
