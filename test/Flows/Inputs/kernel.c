// Exits with 0 if the intrinsics give the right results. It is both C and C++.
#include "kernel.h"

int32_t numbers[8] = {1, 2, 3, 4, 5, 6, 7, 8};
int32x4_t (*volatile multiply)(int32x4_t, int32x4_t) = vmulq_s32;

int main(void) {
  int32x4_t low = vld1q_s32(numbers);
  int square = vgetq_lane_s32(multiply(low, low), 2);
  return !(square == 9 && weighPairs(numbers) == 148 && sum(numbers, 7) == 28);
}
