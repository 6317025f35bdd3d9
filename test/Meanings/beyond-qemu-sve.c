// SVE's look-ups of packed indices and extremes of magnitudes, which QEMU lacks,
// against a scalar model.
// DEFINE: %{compile} = lanes-clang %s -o %t -lm -fplugin-arg-lanes-arm=armv9.6-a+lut+faminmax
// RUN: %{compile} -O0 -fplugin-arg-lanes-sve-bits=256 && %t %{seed}
// RUN: %{compile} -O2 -fplugin-arg-lanes-sve-bits=512 -march=native && %t %{seed}

#include <arm_sve.h>
#include <assert.h>
#include <math.h>
#include <stdlib.h>

static uint8_t packed[64], bytes[64];
static uint16_t words[64];
static float floats[32];

#define LOOKS_UP(call, table, width, segment)                                  \
  do {                                                                         \
    __auto_type found = call;                                                  \
    int lanes = svlen(found);                                                  \
    for (int i = 0; i < lanes; ++i) {                                          \
      int bit = (segment * lanes + i) * width;                                 \
      assert(found[i] == table[packed[bit / 8] >> bit % 8 & (1 << width) - 1]); \
    }                                                                          \
  } while (0)

int main(int count, char **arguments) {
  srand(atoi(arguments[1]));
  svbool_t all = svptrue_b8();
  for (int round = 0; round < 100; ++round) {
    for (int i = 0; i < 64; ++i) {
      packed[i] = rand(), bytes[i] = rand(), words[i] = rand();
      floats[i / 2] = rand() % 9 ? rand() % 200 - 100 : NAN;
    }
    svuint8_t indices = svld1(all, packed);
    LOOKS_UP(svluti2_lane(svld1(all, bytes), indices, 3), bytes, 2, 3);
    LOOKS_UP(svluti2_lane(svld1(all, words), indices, 5), words, 2, 5);
    LOOKS_UP(svluti4_lane(svld1(all, bytes), indices, 1), bytes, 4, 1);
    LOOKS_UP(svluti4_lane(svld1(all, words), indices, 2), words, 4, 2);
    LOOKS_UP(svluti4_lane(svcreate2(svld1(all, words), svld1(all, words + 8)), indices, 3), words, 4, 3);

    svfloat32_t a = svld1(all, floats), b = svld1(all, floats + 16);
    svfloat32_t most = svamax_x(all, a, b), least = svamin_m(all, a, b);
    for (int i = 0; i < svcntw(); ++i)
      assert(isnan(a[i]) || isnan(b[i]) ? isnan(most[i]) && isnan(least[i])
                                        : most[i] == fmax(fabs(a[i]), fabs(b[i])) &&
                                              least[i] == fmin(fabs(a[i]), fabs(b[i])));
  }
}
