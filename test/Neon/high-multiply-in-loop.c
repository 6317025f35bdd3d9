// The upper halves are multiplied in place, even when one is loop-invariant.
// RUN: lanes-clang %{arm} -O2 -Werror -S %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: pmull2
poly8x16_t fold(poly8x16_t state, poly8x16_t key, int rounds) {
  for (int i = 0; i < rounds; ++i)
    state = vreinterpretq_p8_p16(vmull_high_p8(state, key));
  return state;
}
