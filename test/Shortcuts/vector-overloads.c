// Among many overloads lanes-clang tries only those with vectors of the right size. The plugin
// tries them all, and must agree.
// RUN: for flags in "-x c" "-x c++" "-x c -flax-vector-conversions=none" "-x c -DWRONG" "-x c++ -DWRONG"; do \
// RUN:   lanes-clang %{arm} $flags -fsyntax-only %s > %t.narrowed 2>&1; \
// RUN:   %{plugin} %{arm} $flags -fsyntax-only %s > %t.whole 2>&1; diff %t.narrowed %t.whole || exit 1; \
// RUN: done
// RUN: FileCheck %s < %t.narrowed
// RUN: for language in c c++; do \
// RUN:   lanes-clang %{arm} -x $language -S %s -o %t.s && \
// RUN:   %{plugin} %{arm} -x $language -S %s -o - | diff %t.s - || exit 1; \
// RUN: done
#include <arm_neon.h>
#include <lanes/spmd.h>

typedef float Three __attribute__((ext_vector_type(3)));
typedef int ThreeInts __attribute__((ext_vector_type(3)));
typedef long Longs __attribute__((vector_size(32)));
typedef char Bytes __attribute__((ext_vector_type(4)));

float32x4_t neon(const float *p, int32x4_t i, uint32x4_t on, float32x4_t v) { return lanes_gather(p, i, on, v); }
float32x4_t mixed(const float *p, Longs i, Bytes on, float32x4_t v) { return lanes_gather(p, i, on, v); }
Three three(const float *p, ThreeInts i, Three v) { return lanes_gather(p, i, i > 0, v); }
void stored(float *p, int32x4_t i, float32x4_t v) { lanes_scatter(p, i, v, i); }

// A program's own overload takes part.
__attribute__((overloadable)) int lanes_gather(const float *, int32x2_t, int32x4_t, int32x2_t);
int own(const float *p, int32x2_t i, int32x4_t on) { return lanes_gather(p, i, on, i); }

#ifdef WRONG
// CHECK: error: no matching function for call to 'lanes_gather'
// CHECK: note: candidate
void wrong(const float *p, Three i, int32x2_t on, Longs v) { lanes_gather(p, i, on, v); }
#endif
