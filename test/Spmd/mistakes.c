// A wrong call says which rule it breaks.
// DEFINE: %{check} = %{arm} -march=armv8-a+sve -fsyntax-only -ferror-limit=0 \
// DEFINE:   -Xclang -verify-ignore-unexpected=note %s
// RUN: lanes-clang %{check} -Wno-unused-value -Xclang -verify=expected,c
// RUN: lanes-clang -xc++ %{check} -Wno-unused-value -Xclang -verify=expected,cxx
// RUN: %{plugin} %{check} -Wno-unused-value -Xclang -verify=expected,c

#include <arm_sve.h>
#include <lanes/spmd.h>

typedef float Floats __attribute__((ext_vector_type(4)));
typedef int Ints __attribute__((ext_vector_type(4)));
typedef int Five __attribute__((ext_vector_type(5)));
typedef short Shorts __attribute__((vector_size(16)));
typedef int GnuInts __attribute__((vector_size(16)));

void immediates(float *p, Ints index, int level) {
  lanes_prefetch(p, 2, 1);            // expected-error {{'rw'}}
  lanes_prefetch(p, 0, 4);            // expected-error {{'level'}}
  lanes_prefetch(p, 0, 1L << 32);     // expected-error {{'level'}}
  lanes_prefetch(p, index, 0, -1);    // expected-error {{'level'}}
  lanes_prefetch(p, index, 0, level); // expected-error {{constant}}
  lanes_prefetch(p, index, 0);        // expected-error {{('rw') of 'lanes_prefetch' must be a constant}}
}

void lanes(float *p, Ints ints, Floats floats, Shorts shorts, Five five, GnuInts gnu) {
  // expected-error@+1 {{argument 'mask' of 'lanes_gather' needs 4 integer lanes, not 8 integer lanes}}
  floats = lanes_gather(p, ints, shorts, floats);
  // expected-error@+1 {{argument 'mask' of 'lanes_scatter' needs 4 integer lanes, not 4 floating-point lanes}}
  lanes_scatter(p, ints, floats, floats);
  // expected-error@+1 {{argument 'index' of 'lanes_gather' needs 4 integer lanes, not 'float *'}}
  lanes_gather(p, p, ints, floats);
  // expected-error@+1 {{argument 'addresses' of 'lanes_gather' needs lanes of unsigned 64-bit addresses}}
  lanes_gather(ints, ints, floats);
  // expected-error@+1 {{argument 'passthru' of 'lanes_load' needs 2, 3, 4, 8, 16, 32 or 64 lanes, not 5}}
  lanes_load((int *)p, five, five);
  // expected-error@+1 {{argument 'value' of 'lanes_store' needs a vector of integers of 8 to 64 bits, half}}
  lanes_store(p, p, ints);
  // Clang alone would reinterpret this.
  // expected-error@+1 {{argument 'mask' of 'lanes_assert' needs 4 integer lanes, not 8 integer lanes}}
  lanes_assert(ints, shorts);
  lanes_gather(p, ints); // expected-error {{no matching function}}
}

void pointers(const float *p, volatile float *q, Ints ints, Floats floats) {
  // expected-error@+1 {{argument 'base' of 'lanes_gather' needs a pointer to the elements of the data, 'int'}}
  lanes_gather(p, ints, ints, ints);
  // expected-error@+1 {{argument 'p' of 'lanes_load' needs a pointer to an object, not 'int'}}
  lanes_load(1, ints, floats);
  // expected-error@+1 {{argument 'base' of 'lanes_prefetch' needs a pointer to integers}}
  lanes_prefetch(&floats, ints, 0, 1);
  lanes_store(p, floats, ints); // c-warning {{points to const}} cxx-error {{points to const}}
  lanes_load(q, ints, floats);  // c-warning {{points to volatile}} cxx-error {{points to volatile}}
}

void scalable(int8_t *p, svint8_t bytes, svint32_t words, svbool_t mask, Ints ints) {
  // expected-error@+1 {{argument 'index' of 'lanes_gather' needs one lane for each lane of the data}}
  lanes_gather(p, words, mask, bytes);
  // expected-error@+1 {{argument 'index' of 'lanes_gather' needs a vector of integers, scalable if the data is}}
  lanes_gather(p, ints, mask, bytes);
  // expected-error@+1 {{argument 'mask' of 'lanes_load' needs an 'svbool_t'}}
  lanes_load(p, bytes, bytes);
}
