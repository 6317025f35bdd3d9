// `#pragma clang attribute` around an include, or around the first use of an
// intrinsic, does not reach the intrinsic's later callers.
// RUN: %{cc} -Wall -Wextra -Werror -c %s -o main.o && %{link-and-run} main.o
// RUN: %{cc} -Wall -Wextra -Werror -xc++ -O2 -c %s -o main.o && %{link-and-run} main.o
#pragma clang attribute push(__attribute__((target("dotprod"))), apply_to = function)
#include <arm_neon.h>
#include <arm_sve.h>
static int dot(int8x8_t x) { return vget_lane_s32(vdot_s32(vdup_n_s32(0), x, x), 0); }
#pragma clang attribute pop

#pragma GCC visibility push(hidden)
#pragma clang attribute push(__attribute__((target("+sve"))), apply_to = function)
int8x8_t old(void) { return vdup_n_s8(1); }
#pragma clang attribute pop
#pragma GCC visibility pop

int main(void) { return dot(vdup_n_s8(3)) + vget_lane_s32(vdup_n_s32(6), 0) != 42; }
