// Indices are right though a lane on the way is unused, or a sum wraps.
// RUN: lanes-clang -O2 %s -o %t && %t
// RUN: %{plugin} -O1 %s -o %t && %t
// RUN: lanes-clang %{arm} -fuse-ld=lld -O2 %s -o %t && %{qemu} %t

#include <assert.h>
#include <lanes/spmd.h>

typedef int Ints __attribute__((ext_vector_type(4)));
typedef int Row __attribute__((ext_vector_type(8)));
typedef unsigned Unsigneds __attribute__((ext_vector_type(4)));
typedef long Longs __attribute__((ext_vector_type(4)));
#define KERNEL __attribute__((weak)) Ints

static const Ints lane = {0, 1, 2, 3}, all = -1;

KERNEL upper_half(const int *p, int which, int a, int b, int bits) {
  Row row = (which ? (Row)a : (Row)b) & (Row)bits;
  return lanes_gather(p, row.hi + lane, all, all);
}

KERNEL wrapped_on_the_way(const int *p, unsigned start) {
  Longs wide = __builtin_convertvector((Ints)((Unsigneds)lane + start), Longs);
  return lanes_gather(p, wide - (long)(int)start + (Longs){0, 0, 1L << 32, 1L << 32}, all, all);
}

// The indices have 64 bits, so the rule for those of 32 does not bind them.
KERNEL widened_in_the_call(const int *p, unsigned start, Ints mask) {
  return lanes_gather(p, __builtin_convertvector((Ints)((Unsigneds)lane + start), Longs), mask, all);
}

int main(void) {
  int table[64];
  for (int at = 0; at < 64; ++at)
    table[at] = at;
  assert(lanes_all(upper_half(table, 1, 20, 40, 60) == 20 + lane));
  assert(lanes_all(wrapped_on_the_way(table, 0x7ffffffe) == lane));
  const int *far = (const int *)((unsigned long)table + (sizeof(int) << 31));
  assert(lanes_all(widened_in_the_call(far, 0x7fffffff, lane > 0) == lane - 1));
}
