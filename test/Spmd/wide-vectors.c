// No call draws -Wpsabi, whatever the features of the caller.
// DEFINE: %{compile} = lanes-clang --target=x86_64-linux-gnu -ffreestanding -Wall -Werror -c -o %t
// RUN: %{compile} %s && %{compile} -O2 %s
// RUN: %{compile} -mavx2 %s && %{compile} -O2 -mavx2 %s
// RUN: %{compile} -xc++ %s && %{compile} -O2 -mavx512f -xc++ %s

#include <lanes/spmd.h>

#define CALLS(name, lanes)                                                     \
  void name(float *p, void *data) {                                            \
    typedef float Floats __attribute__((vector_size(lanes * 4)));              \
    typedef int Ints __attribute__((ext_vector_type(lanes)));                  \
    Ints index = *(Ints *)data, mask = index > 0;                              \
    Floats value = lanes_gather(p, index, mask, *(Floats *)data);              \
    lanes_scatter(p, lanes_avg_up(index, lanes_clz(mask)), value, mask);       \
    lanes_store(p, lanes_load(p + lanes_movmsk(mask), mask, value), mask);     \
    lanes_prefetch(p, index, LANES_READ, 1);                                   \
    lanes_assert(mask);                                                        \
  }

CALLS(plain8, 8)
CALLS(plain16, 16)
__attribute__((target("avx2"))) CALLS(avx8, 8)
__attribute__((target("avx2"))) CALLS(avx16, 16)
__attribute__((target("avx512f"))) CALLS(avx512, 16)
