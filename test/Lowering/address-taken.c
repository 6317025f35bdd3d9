// An intrinsic whose address is taken becomes a function that works.
// RUN: lanes-clang %{arm} -O0 %s -o %t && %{qemu} %t | FileCheck %s
// RUN: %{plugin} %{arm} -O2 %s -o %t && %{qemu} %t | FileCheck %s
#include <arm_neon.h>
#include <stdio.h>

int32x4x2_t (*volatile load)(const int32_t *) = vld2q_s32;
// This file is compiled without +dotprod; only the intrinsic's function has it.
int32x4_t (*volatile dot)(int32x4_t, int8x16_t, int8x16_t) = vdotq_s32;

int main(void) {
  int32x4x2_t pair = load((int32_t[]){1, 2, 3, 4, 5, 6, 7, 8});
  // CHECK: 7 44
  printf("%d %d\n", pair.val[0][3], dot(pair.val[1], vdupq_n_s8(3), vdupq_n_s8(3))[3]);
}
