// The instructions of an intrinsic carry the location of its call.
// RUN: lanes-clang %{arm} -g -S -emit-llvm -o - %s | FileCheck %s --implicit-check-not=lanes.intrinsic
// RUN: %{plugin} %{arm} -g -O2 -S -emit-llvm -o - %s | FileCheck %s --implicit-check-not=lanes.intrinsic
#include <arm_neon.h>

int32x4_t f(int32x4_t a, int32x4_t b) {
  // CHECK: @llvm.aarch64.neon.shadd{{.*}} !dbg ![[PLACE:[0-9]+]]
  // CHECK: ![[PLACE]] = !DILocation(line: [[@LINE+1]], column: 10
  return vhaddq_s32(a, b);
}
