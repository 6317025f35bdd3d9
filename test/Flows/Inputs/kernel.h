// An immediate, a tuple, a test for a macro and a scalable loop.
#ifndef KERNEL_H
#define KERNEL_H

#include <arm_neon.h>
#include <arm_sve.h>

#if !defined(__LANES_NEON__) && !defined(STOCK_TOOL)
#error "Lanes is not active"
#endif
#ifndef vld2q_s32
#error "vld2q_s32 does not satisfy #ifdef"
#endif

// The sum of in[2 * i] * 8 + in[2 * i + 1], for four pairs.
static inline int weighPairs(const int32_t *in) {
  enum { Shift = 3 };
  int32x4x2_t pairs = vld2q_s32(in);
  return vaddvq_s32(vaddq_s32(vshlq_n_s32(pairs.val[0], Shift), pairs.val[1]));
}

__attribute__((target("+sve"))) static inline int sum(const int32_t *in, int count) {
  int total = 0;
  for (int i = 0; i < count; i += (int)svcntw()) {
    svbool_t active = svwhilelt_b32(i, count);
    total += (int)svaddv(active, svld1(active, in + i));
  }
  return total;
}

#endif
