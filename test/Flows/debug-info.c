// Lowered code keeps the line of its call, and debug information names no
// placeholder.
// RUN: %{cc} -g -S -emit-llvm %s -o - | FileCheck %s
// RUN: %{cc} -g -c %{kernel} && llvm-dwarfdump --verify kernel.o && %{link-and-run} kernel.o
// RUN: %{cc} -g3 -fdebug-macro -O2 -c %{kernel} && llvm-dwarfdump --verify kernel.o
// RUN: %{link-and-run} kernel.o
// RUN: %{cc} -g -gsplit-dwarf -O2 -xc++ -c %{kernel} && %{lowered} kernel.o kernel.dwo
#include <arm_neon.h>

int32x4_t add(int32x4_t a, int32x4_t b) {
  // CHECK: add <4 x i32> {{.*}} !dbg ![[CALL:[0-9]+]]
  // CHECK: ![[CALL]] = !DILocation(line: [[@LINE+1]], column: 10
  return vaddq_s32(a, b);
}
