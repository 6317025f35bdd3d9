// QEMU has no NEON dot or matrix products of halves, so they are compared with
// the roundings that the architecture describes.
// DEFINE: %{compile} = lanes-clang -ffp-contract=off %s -o %t \
// DEFINE:   -fplugin-arg-lanes-arm=armv9.6-a+f16f32dot+f16f32mm+f16mm
// RUN: %{compile} -O0 && %t %{seed}
// RUN: %{compile} -O2 && %t %{seed}

#include <arm_neon.h>
#include <assert.h>
#include <stdlib.h>

static float16_t a[8], b[8], halves[8];
static float sums[4];

static float16_t anyHalf(void) {
  return (rand() % 4096 - 2048) / (float)(16 << rand() % 12);
}

static float pair(int i, int j) {
  return (float)a[i] * b[j] + (float)a[i + 1] * b[j + 1];
}

static void compare(void) {
  float16x8_t x = vld1q_f16(a), y = vld1q_f16(b);
  float16x4_t lowX = vget_low_f16(x), lowY = vget_low_f16(y);
  float32x4_t r = vld1q_f32(sums);
  float32x2_t lowR = vget_low_f32(r);
  for (int i = 0; i < 4; ++i) {
    int row = i / 2 * 4, column = i % 2 * 4;
    assert(vdotq_f32_f16(r, x, y)[i] == sums[i] + pair(2 * i, 2 * i));
    assert(vdotq_lane_f32_f16(r, x, lowY, 1)[i] == sums[i] + pair(2 * i, 2));
    assert(vdotq_laneq_f32_f16(r, x, y, 3)[i] == sums[i] + pair(2 * i, 6));
    assert(vmmlaq_f32_f16(r, x, y)[i] ==
           sums[i] + (pair(row, column) + pair(row + 2, column + 2)));
  }
  for (int i = 0; i < 2; ++i) {
    assert(vdot_f32_f16(lowR, lowX, lowY)[i] == sums[i] + pair(2 * i, 2 * i));
    assert(vdot_lane_f32_f16(lowR, lowX, lowY, 0)[i] == sums[i] + pair(2 * i, 0));
    assert(vdot_laneq_f32_f16(lowR, lowX, y, 2)[i] == sums[i] + pair(2 * i, 4));
  }
  for (int i = 0; i < 8; ++i) {
    int row = i / 2 * 2, column = i / 4 * 4 + i % 2 * 2;
    float16_t first = a[row] * b[column], second = a[row + 1] * b[column + 1];
    float16_t both = first + second, expected = halves[i] + both;
    assert(vmmlaq_f16(vld1q_f16(halves), x, y)[i] == expected);
  }
}

int main(int count, char **arguments) {
  srand(atoi(arguments[1]));
  for (int round = 0; round < 1000; ++round) {
    for (int i = 0; i < 8; ++i) {
      a[i] = anyHalf(), b[i] = anyHalf(), halves[i] = anyHalf();
      sums[i / 2] = anyHalf() / 3.0f;
    }
    compare();
  }
}
