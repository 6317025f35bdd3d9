// SVE values cross calls between functions with different host features, directly and not.
// RUN: for bits in 128 512 2048; do \
// RUN:   flags="--driver-mode=g++ -Wall -Werror -fverify-intermediate-code %{for}=armv9-a %{bits}=$bits"; \
// RUN:   %{lanes} $flags -O2 -march=native -DCALLEE -c %s -o callee.o && \
// RUN:   %{lanes} $flags -O0 %s callee.o && ./a.out || exit 1; done
#include <arm_sve.h>
#include <assert.h>

struct First { virtual ~First() = default; };
struct Picker { virtual svfloat32x2_t pick(svbool_t, svfloat32x3_t) = 0; };
struct Both : First, Picker { svfloat32x2_t pick(svbool_t, svfloat32x3_t) override; };
svbool_t below(svint8_t, int Limit);

#ifdef CALLEE
svfloat32x2_t Both::pick(svbool_t Active, svfloat32x3_t From) {
  return svcreate2(svsel(Active, svget3(From, 0), svget3(From, 1)), svget3(From, 2));
}
[[gnu::noinline]] svint8_t same(svint8_t Values) { return Values; }
svint8_t last(svint8_t Values) { [[clang::musttail]] return same(Values); }
svbool_t below(svint8_t Values, int Limit) {
  if (Limit < 0)
    throw Limit;
  return svcmplt(svptrue_b8(), last(Values), (int8_t)Limit);
}
#else
int main() {
  Both Object;
  Picker &Base = Object;
  svbool_t Active = below(svreinterpret_s8(svmin_x(svptrue_b8(), svindex_u8(0, 1), 99)), 5);
  svfloat32x2_t Picked = Base.pick(Active, svcreate3(svdup_f32(1), svdup_f32(2), svdup_f32(3)));
  assert(svaddv(svptrue_b32(), svget2(Picked, 0)) == 2 * svcntw() - 2);
  assert(svget2(Picked, 1)[svcntw() - 1] == 3);
  try {
    return 1 + svptest_any(Active, below(svdup_s8(0), -1));
  } catch (int) {
    return 0;
  }
}
#endif
