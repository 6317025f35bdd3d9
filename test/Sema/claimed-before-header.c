// Until the header comes, the name of one of its macros is like any other.
// DEFINE: %{check} = %{arm} -ffreestanding -Werror -O1 -S -emit-llvm -o - %s
// RUN: clang-22 %{check} | FileCheck %s
// RUN: lanes-clang %{check} | FileCheck %s
// RUN: %{plugin} -xc++ %{check} | FileCheck %s
static int twice(int x) { return 2 * x; }
static int (*const vget_lane_s32)(int) = twice;
// CHECK: ret i32 6
int before(void) { return vget_lane_s32(3); }
#ifdef vget_lane_s32
#error not yet a macro
#endif

#include <arm_neon.h>

// CHECK: ret i32 9
int after(void) { return vget_lane_s32(((int32x2_t){7, 9}), 1); }
