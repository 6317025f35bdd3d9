// A call is checked and readied wherever it stands.
// DEFINE: %{flags} = %{arm} -std=c++23 -fopenmp -Wno-vla-cxx-extension -Wno-assume %s
// RUN: lanes-clang %{flags} -fsyntax-only -Xclang -verify -DLANE=4
// RUN: %{plugin} %{flags} -fsyntax-only -Xclang -verify -DLANE=4
// RUN: lanes-clang %{flags} -S -emit-llvm -DLANE=2 -o - | FileCheck %s
#include <arm_neon.h>

constexpr int lane() { return LANE; }
#define CALL vgetq_lane_s32(v, lane())
template <auto F> int apply(int32x4_t v) { return F(v); }

// expected-error@+1 {{must be 0 to 3, not 4}}
int argument(int32x4_t v) { return apply<[](int32x4_t v) { return CALL; }>(v); }
// expected-error@+1 {{must be 0 to 3, not 4}}
using Closure = decltype([](int32x4_t v) { return CALL; });
// expected-error@+1 {{must be 0 to 3, not 4}}
struct Derived : decltype([](int32x4_t v) { return CALL; }) {};
// expected-error@+1 {{must be 0 to 3, not 4}}
template <class T, auto F = [](T v) { return CALL; }> int defaulted(T v) { return F(v); }
int closures(int32x4_t v) { return Closure{}(v) + Derived{}(v) + defaulted(v); }

// expected-error@+1 {{must be 0 to 3, not 4}}
int parameter(int32x4_t v, int (*rows)[CALL]) { return rows[1][0]; }
int sizes(int32x4_t v, void *p) {
  int(*rows)[CALL];                          // expected-error {{must be 0 to 3, not 4}}
  return ((int(*)[CALL])p)[1][0] + sizeof *rows; // expected-error {{must be 0 to 3, not 4}}
}

void clauses(int32x4_t v) {
  [[assume(CALL > 0)]]; // expected-error {{must be 0 to 3, not 4}}
#pragma omp target parallel num_threads(CALL) // expected-error {{must be 0 to 3, not 4}}
  ;
}

typedef float __attribute__((aligned(1))) unaligned;
// CHECK: load <4 x float>, ptr %{{.*}}, align 1
float32x4_t packed(unaligned *p) { return decltype([](unaligned *q) { return vld1q_f32(q); }){}(p); }
