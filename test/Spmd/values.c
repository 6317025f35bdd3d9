// The arithmetic and the mask queries agree with a scalar model.
// RUN: lanes-clang -O0 -Werror %s -o %t && %t
// RUN: lanes-clang -O2 -Werror %s -o %t && %t
// RUN: lanes-clang %{arm} -fuse-ld=lld -O0 -Werror %s -o %t && %{qemu} %t
// RUN: lanes-clang %{arm} -fuse-ld=lld -O2 -Werror %s -o %t && %{qemu} %t
// DEFINE: %{sve} = lanes-clang %{arm} -march=armv8-a+sve -fuse-ld=lld -Werror %s -o %t
// RUN: %{sve} -O0 && %{qemu} -cpu max,sve-default-vector-length=32 %t
// RUN: %{sve} -O2 && %{qemu} -cpu max,sve-default-vector-length=128 %t

#include <assert.h>
#include <lanes/spmd.h>
#include <stdint.h>
#include <string.h>

enum { MAX_LANES = 256, TRIALS = 200 };

// Often zero, all ones, or with a run of zeros at one end.
static uint64_t random_value(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005 + 1442695040888963407;
  uint64_t bits = state ^ state >> 32, shift = state >> 50 & 63;
  uint64_t choices[] = {0, -1, bits << shift, bits >> shift, bits, 1ULL << shift};
  return choices[(state >> 56) % 6];
}

static int zeros(uint64_t value, int bits, int leading) {
  int count = 0;
  while (count < bits && !(value >> (leading ? bits - 1 - count : count) & 1))
    ++count;
  return count;
}

#define TEST(T, name, lanes, V, LOAD, STORE, MASK, ALL, MOVMSK)                \
  static void name(void) {                                                     \
    T a[MAX_LANES], b[MAX_LANES], on[MAX_LANES], got[4][MAX_LANES];            \
    for (int trial = 0; trial < TRIALS; ++trial) {                             \
      uint64_t bits = 0;                                                       \
      int count = 0, odd = random_value() % lanes;                             \
      for (int i = 0; i < lanes; ++i) {                                        \
        a[i] = random_value(), b[i] = random_value();                          \
        on[i] = trial & 4 ? a[i] != 0 : (trial & 1) ^ (trial & 2 && i == odd); \
        count += on[i];                                                        \
        bits |= i < 64 ? (uint64_t)on[i] << i : 0;                             \
      }                                                                        \
      V x = LOAD(V, a), y = LOAD(V, b), truths = LOAD(V, on);                  \
      STORE(V, got[0], lanes_avg_up(x, y));                                    \
      STORE(V, got[1], lanes_avg_down(x, y));                                  \
      STORE(V, got[2], lanes_clz(x));                                          \
      STORE(V, got[3], lanes_ctz(x));                                          \
      for (int i = 0; i < lanes; ++i) {                                        \
        assert(got[0][i] == ((__int128)a[i] + b[i] + 1) >> 1);                 \
        assert(got[1][i] == ((__int128)a[i] + b[i]) >> 1);                     \
        assert(got[2][i] == zeros(a[i], sizeof(T) * 8, 1));                    \
        assert(got[3][i] == zeros(a[i], sizeof(T) * 8, 0));                    \
      }                                                                        \
      assert(got[0][0] == lanes_avg_up(a[0], b[0]));                           \
      assert(got[2][0] == lanes_clz(a[0]));                                    \
      assert(ALL(MASK(truths)) == (count == lanes));                           \
      assert(lanes_any(MASK(truths)) == (count > 0));                          \
      assert(lanes_none(MASK(truths)) == (count == 0));                        \
      assert(MOVMSK(MASK(truths)) == bits);                                    \
    }                                                                          \
  }

#ifdef __ARM_FEATURE_SVE
#include <arm_sve.h>
#define LOAD(V, from) svld1(svptrue_b8(), from)
#define STORE(V, to, value) svst1(svptrue_b8(), to, value)
#define MASK(x) svcmpne(svptrue_b8(), x, 0)
#define SIZED(kind, bits)                                                      \
  TEST(kind##bits##_t, test_##kind##bits, (svcntb() * 8 / bits),               \
       sv##kind##bits##_t, LOAD, STORE, MASK, lanes_all_b##bits,               \
       lanes_movmsk_b##bits)                                                   \
  __attribute__((constructor)) static void run_##kind##bits(void) {            \
    test_##kind##bits();                                                       \
  }
SIZED(int, 8) SIZED(int, 16) SIZED(int, 32) SIZED(int, 64)
SIZED(uint, 8) SIZED(uint, 16) SIZED(uint, 32) SIZED(uint, 64)
#else
#define LOAD(V, from) ({ V v; memcpy(&v, from, sizeof v); v; })
#define STORE(V, to, value) ({ V v = value; memcpy(to, &v, sizeof v); })
#define MASK(x) (x != 0)
#define FIXED(T, name, lanes, attribute)                                       \
  typedef T name __attribute__((attribute));                                   \
  TEST(T, test_##name, lanes, name, LOAD, STORE, MASK, lanes_all, lanes_movmsk)\
  __attribute__((constructor)) static void run_##name(void) { test_##name(); }
FIXED(char, char2, 2, ext_vector_type(2))
FIXED(int8_t, int8x64, 64, vector_size(64))
FIXED(uint8_t, uint8x16, 16, ext_vector_type(16))
FIXED(int16_t, int16x3, 3, ext_vector_type(3))
FIXED(uint16_t, uint16x32, 32, vector_size(64))
FIXED(int32_t, int32x4, 4, vector_size(16))
FIXED(uint32_t, uint32x8, 8, ext_vector_type(8))
FIXED(int64_t, int64x3, 3, ext_vector_type(3))
FIXED(unsigned long long, uint64x2, 2, vector_size(16))
#endif

int main(void) {}
