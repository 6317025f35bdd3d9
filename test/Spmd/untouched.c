// Code that calls no SPMD builtin compiles as with stock Clang, even where it
// uses Clang's own masked builtins.
// RUN: lanes-clang %{arm} -O2 -S %s -o %t.lanes
// RUN: clang-22 %{arm} -O2 -S -I %{build}/lib/lanes/include %s -o %t.stock
// RUN: diff %t.lanes %t.stock

#include <lanes/spmd.h>

typedef int Ints __attribute__((ext_vector_type(4)));
typedef _Bool Bools __attribute__((ext_vector_type(4)));

Ints stock(int *p, int i) {
  return __builtin_masked_gather((Bools)1, i + (Ints){0, 1, 2, 3}, p);
}
