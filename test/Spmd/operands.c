// Each kind of operand reaches its lowering with its value.
// RUN: lanes-clang -Wall -Wextra -Werror -O0 -g %s -o %t && %t
// RUN: %{plugin} -Wundefined-func-template -Werror -O2 %s -o %t && %t
// RUN: %{plugin} -xc++ -flax-vector-conversions=none -Wall -Werror -O2 %s -o %t && %t
// RUN: lanes-clang -xc-header -DHEADER %s -o %t.pch
// RUN: lanes-clang -DREST -include-pch %t.pch %s -o %t && %t
// RUN: lanes-clang -save-temps=obj -O2 %s -o %t && %t
// RUN: lanes-clang %{arm} -fuse-ld=lld -march=armv8-a+sve -msve-vector-bits=128 -O1 %s -o %t
// RUN: %{qemu} -cpu max,sve-default-vector-length=16 %t

#ifndef INCLUDED
#define INCLUDED
#include <assert.h>
#include <lanes/spmd.h>
#include <stdbool.h>

#define VECTOR(Name, Element) typedef Element Name __attribute__((ext_vector_type(4)))
VECTOR(Ints, int);
VECTOR(Bytes, signed char);
VECTOR(Shorts, unsigned short);
VECTOR(Longs, long long);
VECTOR(Bools, bool);
typedef unsigned Gnu __attribute__((vector_size(16)));

static int table[] = {10, 11, 12, 13, 14, 15};
static const Ints lane = {0, 1, 2, 3}, all = {-1, -1, -1, -1};

static Ints from(const int *p) { return lanes_gather(p, lane, all, all); }
#endif

#if !defined(HEADER) || defined(REST)
#ifdef __ARM_FEATURE_SVE_BITS
#include <arm_sve.h>
typedef svint32_t Fixed __attribute__((arm_sve_vector_bits(128)));
typedef svbool_t Predicate __attribute__((arm_sve_vector_bits(128)));
#endif

int main(void) {
  assert(lanes_all(from(table) == lane + 10) && lanes_gather(table, lane, all, all).y == 11);
  Bytes backwards = {0, -1, -2, -3};
  assert(lanes_all((lanes_gather)(table + 3, backwards, all, all) == 13 - lane));
  // Only the high bits of this mask are set, and a scalar stands for a vector.
  Longs high = {0, 1LL << 40, 0, 1LL << 62};
  Ints odd = {7, 11, 7, 13};
  assert(lanes_all(lanes_gather(table, __builtin_convertvector(lane, Shorts), high, 7) == odd));
  assert(lanes_all(lanes_load((void *)table, __builtin_convertvector(high, Bools), all * -7) == odd));
  Gnu gnu = {1, 2, 3, 4};
  assert(lanes_load(table, gnu > 2, gnu).w == 13);
  lanes_store(table, 5, backwards);
  assert(table[0] == 10 && table[3] == 5);
#ifdef __cplusplus
  assert(lanes_load(table, lane, {}).x == 0);
  void (*store)(int *, Ints, Ints) = lanes_store;
  store(table, lane, all);
  assert(table[3] == 3);
#endif
#ifdef __ARM_FEATURE_SVE_BITS
  Fixed index = svindex_s32(4, 1), zero = svdup_s32(0);
  Predicate two = svwhilelt_b32(0, 2);
  assert(svaddv(svptrue_b32(), lanes_gather(table, index, two, zero)) == 29);
#endif
}
#endif
