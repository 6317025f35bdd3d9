// The lane and dup forms of vld1 and vst1 take any pointer, at its own alignment.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

#include <arm_neon.h>

// CHECK: store i32 %{{.*}}, ptr %{{.*}}, align 1
void put(char *p, uint32x2_t v) { vst1_lane_u32(p, v, 1); }
// CHECK: load i64, ptr %{{.*}}, align 2
uint64x2_t get(const short *p) { return vld1q_dup_u64(p); }
