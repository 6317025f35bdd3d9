// Templates reach the builtins with NEON, vector_size and ext_vector_type vectors.
// RUN: lanes-clang++ %{arm} -O2 -Wall -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>
#include <lanes/spmd.h>

template <int Stride, typename T, typename Index, typename Vector>
Vector every(const T *p, Index lane, Vector otherwise) {
  return ::lanes_gather(p, lane * Stride, lane == lane + 0, otherwise);
}

// CHECK-LABEL: neon:
// CHECK: ldr q0, [x0]
// CHECK-NEXT: ret
extern "C" float32x4_t neon(const float *p) {
  return every<1>(p, uint32x4_t{0, 1, 2, 3}, vdupq_n_f32(0));
}

// CHECK-LABEL: halves:
// CHECK: ldr d0, [x0]
// CHECK-NEXT: ret
extern "C" float16x4_t halves(const float16_t *p, float16x4_t v) {
  return lanes_load(p, vdup_n_u16(0xffff), v);
}

// CHECK-LABEL: gnu:
// CHECK: ld1r { v0.2d }, [x0]
// CHECK-NEXT: ret
using Pair [[gnu::vector_size(16)]] = long long;
extern "C" Pair gnu(const long long *p) { return every<0>(p, Pair{0, 1}, Pair{}); }

// CHECK-LABEL: ext:
// CHECK: ld3 {{.*}}.4s }, [x0]
using Floats [[clang::ext_vector_type(4)]] = float;
using Ints [[clang::ext_vector_type(4)]] = int;
extern "C" Floats ext(const float *p) {
  auto field = [p](int which) { return every<3>(p + which, Ints{0, 1, 2, 3}, Floats{}); };
  return field(0) * field(1) + field(2);
}
