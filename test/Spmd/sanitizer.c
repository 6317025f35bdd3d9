// Under a sanitizer, a strided gather does not read between its lanes.
// RUN: lanes-clang -O2 -fsanitize=address -Rpass-missed=lanes -Xclang -verify -c %s -o %t

#include <lanes/spmd.h>

typedef int Ints __attribute__((ext_vector_type(4)));

Ints even(int *p) {
  // expected-remark@+1 {{gather became a load for each lane}}
  return lanes_gather(p, (Ints){0, 2, 4, 6}, (Ints)-1, (Ints)0);
}
