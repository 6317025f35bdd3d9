// Once the optimiser knows a late immediate, the code is that of the literal.
// DEFINE: %{late} = %{arm} -march=armv8.6-a+sve2 -ffreestanding -fplugin-arg-lanes-late-immediates
// RUN: for level in -O1 -O2 -O3 -Os; do \
// RUN:   lanes-clang %{late} $level -S %s -o %t.late -Rpass-missed=lanes 2>&1 | count 0 && \
// RUN:   lanes-clang %{late} $level -S %s -o %t.literal -DLITERAL && diff %t.literal %t.late || exit 1; done
// RUN: %{plugin} %{late} -Os -S %s -o - | diff %t.literal -
// RUN: lanes-clang %{late} -O0 -g -c %s -o %t.o
// RUN: lanes-clang %{late} -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - | not grep 'lanes\.[iw]'
// RUN: lanes-clang %{late} -O2 -flto=thin -S -emit-llvm %s -o - | not grep 'lanes\.[iw]'
// RUN: not lanes-clang %{arm} -march=armv8.6-a+sve2 -fsyntax-only %s 2>&1 | FileCheck %s
// CHECK: error: {{.*}} must be a constant integer: 1 to 32; -fplugin-arg-lanes-late-immediates allows
#include <arm_neon.h>
#include <arm_sve.h>

#ifdef LITERAL
#define shift vshrq_n_s32
#define twice(v, n) shift(shift(v, n), n + 1)
#define load vld2q_lane_f32
#define copy vcopyq_laneq_u8
#define extract svext_s32
#define LANES(step) step(0) step(1) step(2) step(3)
#else
static inline int32x4_t shift(int32x4_t v, int n) { return n ? vshrq_n_s32(v, n) : v; }
static inline int32x4_t twice(int32x4_t v, long n) { return shift(shift(v, n), n + 1); }
static inline float32x4x2_t load(const float *p, float32x4x2_t v, int n) { return vld2q_lane_f32(p, v, n); }
static inline uint8x16_t copy(uint8x16_t a, int to, uint8x16_t b, int from) { return vcopyq_laneq_u8(a, to, b, from); }
static inline svint32_t extract(svint32_t a, svint32_t b, int n) { return svext_s32(a, b, n); }
#define LANES(step) _Pragma("unroll") for (int i = 0; i < 4; ++i) { step(i) }
#endif

int32x4_t nested(int32x4_t v) { return twice(v, 3); }
float32x4x2_t tuple(const float *p, float32x4x2_t v) { return load(p, v, 2); }
uint8x16_t two(uint8x16_t a, uint8x16_t b) { return copy(a, 3, b, 9); }
svint32_t scalable(svint32_t a, svint32_t b) { return extract(a, b, 5); }

float32x4_t unrolled(float32x4_t sum, const float32x4_t *rows, float32x4_t by) {
#define STEP(i) sum = vfmaq_laneq_f32(sum, rows[i], by, i);
  LANES(STEP)
  return sum;
}

#define SHIFT(v, n) ((n) == 0 ? v : vshrq_n_s32(v, n))
#ifdef LITERAL
int32x4_t guarded(int32x4_t v) { return v; }
#else
int32x4_t guarded(int32x4_t v) { return SHIFT(v, 0); }
#endif
