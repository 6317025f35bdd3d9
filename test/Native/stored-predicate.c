// The bits of a predicate that a wide lane ignores stay ignored when it comes from memory.
// RUN: for flags in -O2 '-O2 -flto -fuse-ld=lld'; do \
// RUN:   %{lanes} %{for}=armv9-a $flags %s && ./a.out || exit 1; done
#include <arm_sve.h>

__attribute__((noinline)) void isZero(svint16_t *Values, const svbool_t *Active) {
  *Values = svcnot_z(*Active, *Values);
}

int main(int Words, char **Word) {
  svbool_t Active = svwhilelt_b8(0, 15 + Words);
  svint16_t Values = svdup_s16(Words - 1);
  isZero(&Values, &Active);
  return svaddv(svptrue_b16(), Values) != 8;
}
