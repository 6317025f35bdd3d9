// Three kernels on <lanes/spmd.h>, and the same in AVX2 by hand.

#include "spmd_timing.h"

#define KERNEL(name)                                                           \
  static void name(const uint8_t *restrict in, void *restrict out, int n)

// The data stays in the first-level cache.
enum { COUNT = 3072 };
static const uint8_t digits[] = "0123456789abcdef";
// From a sextet to its letter, for A to Z, a to z, each digit, + and /.
static const int8_t offsets[16] = {65, 71, -4, -4, -4,  -4, -4,
                                   -4, -4, -4, -4, -4, -19, -16};
static uint32_t colours[16];

#ifdef WITH_LANES
#include <lanes/spmd.h>

typedef uint8_t Bytes __attribute__((ext_vector_type(32)));
typedef int8_t Offsets __attribute__((ext_vector_type(32)));
typedef int Ints __attribute__((ext_vector_type(32)));
typedef uint8_t EightBytes __attribute__((ext_vector_type(8)));
typedef uint16_t Halves __attribute__((ext_vector_type(16)));
typedef uint32_t Words __attribute__((ext_vector_type(8)));
static const Ints lane = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                          11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                          22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
static const Bytes all = 255;

KERNEL(hexadecimal) {
  for (int i = 0; i < n; i += 32) {
    Bytes byte = lanes_load(in + i, all, 0);
    uint8_t *text = (uint8_t *)out + 2 * i;
    lanes_scatter(text, 2 * lane, lanes_gather(digits, byte >> 4, all, 0), all);
    lanes_scatter(text + 1, 2 * lane, lanes_gather(digits, byte & 15, all, 0), all);
  }
}

// The method of the hand-written one: each word takes three bytes, and shifts
// of its halves move its four sextets into their bytes.
KERNEL(base64) {
  Ints spread = lane / 4 * 3 + (0x1201 >> lane % 4 * 4 & 3);
  Halves second = __builtin_convertvector(lane.lo & 1, Halves);
  Bytes *text = out;
  for (int i = 0; i < n; i += 24) {
    Words words = (Words)lanes_gather(in + i, spread, all, 0);
    Bytes sextet = (Bytes)((Halves)(words & 0x0fc0fc00) >> (10 - 4 * second) |
                           (Halves)(words & 0x003f03f0) << (4 + 4 * second));
    Bytes range = __builtin_elementwise_sub_sat(sextet, (Bytes)51) -
                  (Bytes)((Offsets)sextet > 25);
    *text++ = sextet + lanes_gather(offsets, range, all, all);
  }
}

static Bytes letter(Bytes sextet) {
  return lanes_gather(
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
      sextet & 63, all, all);
}

// The scalar program, once in each lane.
KERNEL(base64_plain) {
  uint8_t *text = out;
  for (int i = 0; i < n; i += 96, text += 128) {
    Bytes a = lanes_gather(in + i, 3 * lane, all, 0);
    Bytes b = lanes_gather(in + i, 3 * lane + 1, all, 0);
    Bytes c = lanes_gather(in + i, 3 * lane + 2, all, 0);
    lanes_scatter(text, 4 * lane, letter(a >> 2), all);
    lanes_scatter(text, 4 * lane + 1, letter(a << 4 | b >> 4), all);
    lanes_scatter(text, 4 * lane + 2, letter(b << 2 | c >> 6), all);
    lanes_scatter(text, 4 * lane + 3, letter(c), all);
  }
}

KERNEL(palette) {
  for (int i = 0; i < n; i += 8) {
    EightBytes index = lanes_load(in + i, (EightBytes)255, 0) & 15;
    lanes_store((uint32_t *)out + i, lanes_gather(colours, index, (Words)1, 0),
                (Words)1);
  }
}
#else
#include <immintrin.h>

static __m256i in_both_halves(const void *table) {
  return _mm256_broadcastsi128_si256(_mm_loadu_si128(table));
}

KERNEL(hexadecimal) {
  __m256i table = in_both_halves(digits), nibble = _mm256_set1_epi8(15);
  __m256i *text = out;
  for (int i = 0; i < n; i += 32) {
    __m256i byte =
        _mm256_permute4x64_epi64(_mm256_loadu_si256((void *)(in + i)), 0xd8);
    __m256i high = _mm256_shuffle_epi8(table, _mm256_srli_epi16(byte, 4) & nibble);
    __m256i low = _mm256_shuffle_epi8(table, byte & nibble);
    _mm256_storeu_si256(text++, _mm256_unpacklo_epi8(high, low));
    _mm256_storeu_si256(text++, _mm256_unpackhi_epi8(high, low));
  }
}

// Reads four bytes past its input. Two multiplications move the four sextets of
// each word into their bytes.
KERNEL(base64) {
  static const uint8_t spread[] = {1, 0, 2, 1, 4,  3, 5,  4,
                                   7, 6, 8, 7, 10, 9, 11, 10};
  __m256i table = in_both_halves(offsets), *text = out;
  for (int i = 0; i < n; i += 24) {
    __m256i words = _mm256_shuffle_epi8(
        _mm256_loadu2_m128i((void *)(in + i + 12), (void *)(in + i)),
        in_both_halves(spread));
    __m256i sextet = _mm256_mulhi_epu16(words & _mm256_set1_epi32(0x0fc0fc00),
                                        _mm256_set1_epi32(0x04000040)) |
                     _mm256_mullo_epi16(words & _mm256_set1_epi32(0x003f03f0),
                                        _mm256_set1_epi32(0x01000010));
    __m256i range =
        _mm256_sub_epi8(_mm256_subs_epu8(sextet, _mm256_set1_epi8(51)),
                        _mm256_cmpgt_epi8(sextet, _mm256_set1_epi8(25)));
    _mm256_storeu_si256(
        text++, _mm256_add_epi8(sextet, _mm256_shuffle_epi8(table, range)));
  }
}

KERNEL(base64_plain) { base64(in, out, n); }

KERNEL(palette) {
  __m256 first = _mm256_loadu_ps((void *)colours);
  __m256 second = _mm256_loadu_ps((void *)(colours + 8));
  for (int i = 0; i < n; i += 8) {
    __m256i index = _mm256_cvtepu8_epi32(_mm_loadl_epi64((void *)(in + i)));
    _mm256_storeu_ps(
        (float *)out + i,
        _mm256_blendv_ps(_mm256_permutevar8x32_ps(first, index),
                         _mm256_permutevar8x32_ps(second, index),
                         _mm256_castsi256_ps(_mm256_slli_epi32(index, 28))));
  }
}
#endif

static _Alignas(64) uint8_t in[COUNT + 4], out[4 * COUNT];

int main(void) {
  uint32_t seed = 1;
  for (int at = 0; at < COUNT; ++at) {
    seed = seed * 1664525 + 1013904223;
    in[at] = seed >> 24;
    colours[at % 16] = seed;
  }
  TIME(hexadecimal, "16x1", out, in, out, COUNT);
  TIME(base64, "16x1", out, in, out, COUNT);
  TIME(base64_plain, "64x1", out, in, out, COUNT);
  TIME(palette, "16x4", out, in, out, COUNT);
}
