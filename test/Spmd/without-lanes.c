// For a tool that has not loaded Lanes, calls parse and have their types.
// DEFINE: %{stock} = clang-22 -isystem %{build}/lib/lanes/include -Wall -Werror
// RUN: %{stock} -fsyntax-only %s && %{stock} -fsyntax-only -xc++ %s
// RUN: not %{stock} -c %s -o %t 2>&1 | FileCheck %s
// CHECK: error: {{.*}}<lanes/spmd.h> needs Lanes

#include <lanes/spmd.h>

typedef float Floats __attribute__((ext_vector_type(2)));
typedef int Ints __attribute__((ext_vector_type(2)));

float use(float *p, Ints mask, Floats v) {
  unsigned state = lanes_set_ftz();
  if (lanes_any(mask))
    lanes_scatter(p, (Ints){1, 2}, v, mask);
  lanes_restore_ftz(state);
  return lanes_gather(p, lanes_clz(mask), mask, v).y;
}
