// The look-ups of packed indices, the extremes of magnitudes, scaling and the ordered
// accesses, which QEMU lacks, against a scalar model.
// DEFINE: %{compile} = lanes-clang %s -o %t -lm \
// DEFINE:   -fplugin-arg-lanes-arm=armv9.6-a+lut+faminmax+rcpc3+fp8
// RUN: %{compile} -O0 && %t %{seed}
// RUN: %{compile} -O2 -march=native && %t %{seed}

#include <arm_neon.h>
#include <assert.h>
#include <math.h>
#include <stdlib.h>

static uint8_t packed[16], bytes[16];
static uint16_t words[16];

#define LOOKS_UP(call, table, width, segment)                                  \
  do {                                                                         \
    __auto_type found = call;                                                  \
    int lanes = 16 / sizeof *table;                                            \
    for (int i = 0; i < lanes; ++i) {                                          \
      int bit = (segment * lanes + i) * width;                                 \
      assert(found[i] == table[packed[bit / 8] >> bit % 8 & (1 << width) - 1]); \
    }                                                                          \
  } while (0)

static void lookUp(void) {
  uint8x8_t few = vld1_u8(packed);
  uint8x16_t many = vld1q_u8(packed);
  LOOKS_UP(vluti2_lane_u8(vld1_u8(bytes), few, 1), bytes, 2, 1);
  LOOKS_UP(vluti2q_lane_u8(vld1q_u8(bytes), few, 0), bytes, 2, 0);
  LOOKS_UP(vluti2q_laneq_u8(vld1q_u8(bytes), many, 3), bytes, 2, 3);
  LOOKS_UP(vluti2_lane_u16(vld1_u16(words), few, 3), words, 2, 3);
  LOOKS_UP(vluti2q_laneq_u16(vld1q_u16(words), many, 6), words, 2, 6);
  LOOKS_UP(vluti4q_lane_u8(vld1q_u8(bytes), few, 0), bytes, 4, 0);
  LOOKS_UP(vluti4q_laneq_u8(vld1q_u8(bytes), many, 1), bytes, 4, 1);
  LOOKS_UP(vluti4q_lane_u16_x2(vld1q_u16_x2(words), few, 1), words, 4, 1);
  LOOKS_UP(vreinterpretq_u16_f16(vluti4q_laneq_f16_x2(vld1q_f16_x2((float16_t *)words), many, 2)),
           words, 4, 2);
}

static int isSame(double got, double expected) {
  return isnan(expected) ? isnan(got) : got == expected && !signbit(got);
}

#define EXTREMES(type, a, b)                                                   \
  assert(isSame(vamaxq_##type(vdupq_n_##type(a), vdupq_n_##type(b))[1],        \
                isunordered(a, b) ? NAN : fmax(fabs(a), fabs(b))) &&           \
         isSame(vaminq_##type(vdupq_n_##type(a), vdupq_n_##type(b))[1],        \
                isunordered(a, b) ? NAN : fmin(fabs(a), fabs(b))))

int main(int count, char **arguments) {
  srand(atoi(arguments[1]));
  for (int round = 0; round < 200; ++round) {
    for (int i = 0; i < 16; ++i)
      packed[i] = rand(), bytes[i] = rand(), words[i] = rand();
    lookUp();
  }

  volatile double edges[] = {0.0, -0.0, 1.5, -2, 0x1p-24, -INFINITY, NAN};
  for (int i = 0; i < 49; ++i) {
    double a = edges[i / 7], b = edges[i % 7];
    EXTREMES(f16, a, b);
    EXTREMES(f32, a, b);
    EXTREMES(f64, a, b);
    int power = rand() % 600 - 300;
    float scaled = vscaleq_f32(vdupq_n_f32(a), vdupq_n_s32(power))[2];
    assert(isnan(a) ? isnan(scaled) : scaled == ldexpf(a, power));
  }

  uint64_t shared = 7;
  uint64x2_t pair = vldap1q_lane_u64(&shared, vdupq_n_u64(9), 1);
  vstl1q_lane_u64(&shared, pair, 0);
  assert(pair[0] == 9 && pair[1] == 7 && shared == 9);
}
