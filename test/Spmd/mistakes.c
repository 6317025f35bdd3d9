// RUN: lanes-clang %{arm} -fsyntax-only -Xclang -verify -Xclang -verify-ignore-unexpected=note %s
// RUN: lanes-clang %{arm} -fsyntax-only -Xclang -verify -Xclang -verify-ignore-unexpected=note -xc++ %s

#include <lanes/spmd.h>

typedef float Floats __attribute__((ext_vector_type(4)));
typedef int Ints __attribute__((ext_vector_type(4)));
typedef short Shorts __attribute__((vector_size(16)));

void immediates(float *p, Ints index, int level) {
  lanes_prefetch(p, 2, 1);            // expected-error {{'rw'}}
  lanes_prefetch(p, 0, 4);            // expected-error {{'level'}}
  lanes_prefetch(p, index, 0, -1);    // expected-error {{'level'}}
  lanes_prefetch(p, index, 0, level); // expected-error {{constant}}
}

// Clang alone would reinterpret each of these.
void lanes(float *p, Ints ints, Floats floats, Shorts shorts) {
  // expected-error@+1 {{argument 'mask' of 'lanes_gather' needs 4 integer lanes, not 8 integer lanes}}
  floats = lanes_gather(p, ints, shorts, floats);
  // expected-error@+1 {{argument 'mask' of 'lanes_scatter' needs 4 integer lanes, not 4 floating-point lanes}}
  lanes_scatter(p, ints, floats, floats);
}

// A call that fits no overload does not list the thousands that there are.
// RUN: not lanes-clang %{arm} -fsyntax-only %s 2>&1 | FileCheck %s
// CHECK: error: no matching function
// CHECK-COUNT-3: note: candidate
// CHECK-NOT: note: candidate
void unmatched(float *p, Floats floats) {
  lanes_gather(p, p, floats > 0, floats); // expected-error {{no matching function}}
}
