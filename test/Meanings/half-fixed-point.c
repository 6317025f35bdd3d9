// Every half, and integers of every size, convert natively as the instructions
// do. Assembly is the oracle, as stock Clang's intrinsics pick the wrong size.
// RUN: clang-22 %{arm} -march=armv8.2-a+fp16 -O1 -DREAL %s -o %t.real
// RUN: lanes-clang -fplugin-arg-lanes-arm=armv8.2-a+fp16 -O1 %s -o %t.native
// RUN: %{qemu} %t.real > %t.expected && %t.native | diff %t.expected -

#include <arm_fp16.h>
#include <stdio.h>
#include <string.h>

#ifdef REAL
#define TO(type, sign, reg, n)                                                 \
  asm("fcvtz" #sign " %" #reg "0, %h1, #" #n : "=r"(to) : "w"(half))
#define FROM(type, sign, reg, n)                                               \
  asm(#sign "cvtf %h0, %" #reg "1, #" #n : "=w"(half) : "r"(from))
#else
#define TO(type, sign, reg, n) to = vcvth_n_##type##_f16(half, n)
#define FROM(type, sign, reg, n) half = vcvth_n_f16_##type(from, n)
#endif

#define CHECK(Type, type, sign, reg, n)                                        \
  do {                                                                         \
    uint64_t sum = 0, state = 1;                                               \
    for (uint32_t i = 0; i < 0x10000; ++i) {                                   \
      state = state * 6364136223846793005 + 1442695040888963407;               \
      Type to, from = (Type)state >> i % (8 * sizeof(Type));                   \
      uint16_t bits = i;                                                       \
      float16_t half;                                                          \
      memcpy(&half, &bits, 2);                                                 \
      TO(type, sign, reg, n);                                                  \
      FROM(type, sign, reg, n);                                                \
      memcpy(&bits, &half, 2);                                                 \
      sum = (sum * 31 + to) * 31 + bits;                                       \
    }                                                                          \
    printf(#type " " #n " %llx\n", (unsigned long long)sum);                   \
  } while (0)

#define CHECK_EACH(n)                                                          \
  CHECK(int32_t, s32, s, w, n);                                                \
  CHECK(uint32_t, u32, u, w, n);                                               \
  CHECK(int64_t, s64, s, x, n);                                                \
  CHECK(uint64_t, u64, u, x, n)

int main(void) {
  CHECK_EACH(1);
  CHECK_EACH(9);
  CHECK_EACH(16);
}
