// A gather is a look-up only where the whole of a small table may be read.
// DEFINE: %{build-it} = lanes-clang -O2 -Rpass=lanes -Rpass-missed=lanes %s
// RUN: %{build-it} %{arm} -c -o %t.o -Xclang -verify
// RUN: %{build-it} --target=x86_64-linux-gnu -mavx2 -c -o %t.o -Xclang -verify
// RUN: %{build-it} -mssse3 -fsanitize=address -c -o %t.o 2>&1 | not grep 'became a table'
// RUN: lanes-clang -O2 -march=native %s -o %t && %t
// RUN: lanes-clang %{arm} -O2 -fuse-ld=lld %s -o %t && %{qemu} %t

#include <assert.h>
#include <lanes/spmd.h>
#include <sys/mman.h>

typedef unsigned char Byte;
typedef Byte Bytes __attribute__((ext_vector_type(16)));
typedef signed char Signed __attribute__((ext_vector_type(16)));
#define KERNEL __attribute__((weak)) Bytes
static const Bytes all = 255, lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// One table starts where a guard page ends, and the other ends where one starts.
enum { PAGE = 4096 };
#define PLACED __attribute__((section(".data.tables"), used))
PLACED _Alignas(PAGE) Byte below[PAGE] = {0};
PLACED _Alignas(1) Byte first[10] = {0};
PLACED _Alignas(1) Byte between[PAGE - 10 - 21] = {0};
PLACED _Alignas(1) Byte last[21] = {0};
PLACED _Alignas(1) Byte above[PAGE] = {0};

KERNEL variable(Bytes index) {
  return lanes_gather(last, index, all, all); // expected-remark {{within 21 entries}}
}

KERNEL from_the_middle(Signed index) {
  return lanes_gather(first + 4, index, all, all); // expected-remark {{within 10 entries}}
}

KERNEL by_the_mask(const Byte table[static 21], Bytes index) {
  return lanes_gather(table, index, index < 21, all); // expected-remark {{within 21 entries}}
}

__attribute__((noinline)) Bytes by_assumption(const Byte *table, Bytes index) {
  __builtin_assume_dereferenceable(table, 16);
  return lanes_gather(table, index >> 4, all, all); // expected-remark {{within 16 entries}}
}

// The indices may be fewer than the program allows for.
KERNEL of_unknown_size(const Byte *table, Bytes index) {
  return lanes_gather(table, index & 15, all, all); // expected-remark {{a load for each lane}}
}

KERNEL of_greater_size(const Byte table[static 10], Bytes index) {
  return lanes_gather(table, index & 15, all, all); // expected-remark {{a load for each lane}}
}

// The sum wraps, so the lanes that are on do not lead.
KERNEL wrapping_tail(const Byte *p, Byte start, Byte limit) {
  return lanes_load(p, start + lane < limit, all); // expected-remark {{load became a tail}}
}

int main(void) {
  assert((unsigned long)first % PAGE == 0 && (unsigned long)last % PAGE == PAGE - 21);
  for (int at = 0; at < 21; ++at)
    first[at % 10] = at % 10, last[at] = at;
  assert(!mprotect(below, PAGE, PROT_NONE) && !mprotect(above, PAGE, PROT_NONE));
  assert(lanes_all(variable(20 - lane) == 20 - lane));
  assert(lanes_all(from_the_middle((Signed)(lane % 10) - 4) == lane % 10));
  assert(lanes_all(by_the_mask(last, 2 * lane) == (2 * lane | (Bytes)(lane > 10))));
  assert(lanes_all(by_assumption(last + 5, lane << 4) == lane + 5));
  assert(lanes_all(of_unknown_size(last + 11, lane % 10) == lane % 10 + 11));
  assert(lanes_all(of_greater_size(last + 11, lane % 10) == lane % 10 + 11));
  assert(lanes_all(wrapping_tail(last, 250, 3) == (lane | (Bytes)(lane < 6 | lane > 8))));
}
