// Intrinsics work, and are checked, in the regions that OpenMP outlines.
// RUN: %{cc} -fopenmp -S -emit-llvm %s -o outlined.ll && %{lowered} outlined.ll
// RUN: FileCheck %s --input-file outlined.ll
// RUN: %{cc} -fopenmp -xc++ -O2 -c %s && %{lowered} openmp.o
// RUN: %{cc} -fopenmp-simd -O2 -c %s && %{link-and-run} openmp.o
// RUN: not %{cc} -fopenmp -DSHIFT=99 -c %s 2>&1 | FileCheck %s --check-prefix BAD
// RUN: not %{cc} -fopenmp -DFEWER_FEATURES -c %s 2>&1 | FileCheck %s --check-prefix FEWER
#include <arm_neon.h>

#ifndef SHIFT
#define SHIFT (1 + 1)
#endif

// BAD: [[@LINE+1]]:{{.*}} error: {{.*}} of 'vshl_n_s32' must be 0 to 31, not 99
#pragma omp declare reduction(lanes : int32x2_t : omp_out = vadd_s32(omp_out, vshl_n_s32(omp_in, SHIFT))) initializer(omp_priv = vdup_n_s32(0))

// CHECK: define internal void @scale.omp_outlined
// CHECK: shl <4 x i32> {{.*}} splat (i32 2)
void scale(int32_t *data, int count) {
#pragma omp parallel for simd
  for (int i = 0; i < count; i += 4)
    // BAD: [[@LINE+1]]:{{.*}} error: {{.*}} of 'vshlq_n_s32' must be 0 to 31, not 99
    vst1q_s32(data + i, vshlq_n_s32(vld1q_s32(data + i), SHIFT));
}

int32x2_t total(const int32_t *data) {
  int32x2_t sum = vdup_n_s32(0);
  // BAD: [[@LINE+1]]:{{.*}} error: {{.*}} of 'vget_lane_s32' must be
#pragma omp parallel for reduction(lanes : sum) num_threads(vget_lane_s32(sum, SHIFT / 2) + 1)
  for (int i = 0; i < 8; i += 2)
    sum = vadd_s32(sum, vld1_s32(data + i));
  return sum;
}

// Clang gives an outlined region the file's features, not its function's. Its
// own headers then crash the back end.
#ifdef FEWER_FEATURES
__attribute__((target("+dotprod"))) void dot(int32x4_t *sums, int8x16_t x) {
#pragma omp parallel for
  for (int i = 0; i < 8; ++i)
    // FEWER: [[@LINE+1]]:{{.*}} error: 'vdotq_s32' needs '+dotprod'
    sums[i] = vdotq_s32(sums[i], x, x);
}
#endif

int main(void) {
  int32_t data[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  scale(data, 8);
  return data[7] != 32;
}
