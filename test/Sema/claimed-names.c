// A name that stock Clang makes a macro is the program's to undefine, to save
// and restore, and to declare. Stock Clang shows that the program is valid.
// DEFINE: %{check} = %{arm} -ffreestanding -Wall -Werror -O1 -S -emit-llvm -o -
// RUN: clang-22 %{check} %s | FileCheck %s
// RUN: clang-22 %{check} -xc++ %s | FileCheck %s
// RUN: lanes-clang %{check} %s | FileCheck %s
// RUN: lanes-clang %{check} -xc++ %s | FileCheck %s
// RUN: %{plugin} %{check} %s | FileCheck %s
// RUN: lanes-clang %{arm} -ffreestanding -E %s -o %t.i && lanes-clang %{check} %t.i | FileCheck %s
// RUN: %{plugin} %{arm} -ffreestanding -E -P -xc++ %s -o %t.ii && lanes-clang %{check} %t.ii | FileCheck %s
// RUN: lanes-clang %{arm} -ffreestanding -O1 -xc-header %s -DFIRST_PART -o %t.pch
// RUN: lanes-clang %{check} -include-pch %t.pch %s | FileCheck %s
// RUN: lanes-clang %{arm} -ffreestanding -O1 -xc++-header %s -DFIRST_PART -o %t.pch
// RUN: lanes-clang %{check} -xc++ -include-pch %t.pch %s | FileCheck %s
#ifndef HAS_FIRST_PART
#define HAS_FIRST_PART
#include <arm_neon.h>

static inline int before(int32x4_t v) { return vgetq_lane_s32(v, 1) + vgetq_lane_u32((uint32x4_t)v, 0); }
#undef vget_lane_s32
#else
#undef FIRST_PART
#endif

#ifndef FIRST_PART
#define V ((int32x4_t){1, 2, 4, 8})
#define U ((uint32x4_t){1, 2, 4, 8})
#define H ((int16x4_t){1, 2, 4, 8})
#define D ((int64x2_t){1, 2})

#undef vgetq_lane_s32
static int vgetq_lane_s32(int32x4_t v, int lane) { return 100 + lane; }
static int vget_lane_s32(void) { return 1000; }
// CHECK: ret i32 1106
int undefined(void) { return before(V) + vgetq_lane_s32(V, 3) + vget_lane_s32(); }

#pragma push_macro("vgetq_lane_u32")
#undef vgetq_lane_u32
static int vgetq_lane_u32(void) { return 20; }
static int meanwhile(void) { return vgetq_lane_u32(); }
#pragma pop_macro("vgetq_lane_u32")
#ifndef vgetq_lane_u32
#error not restored
#endif
// CHECK: ret i32 28
int restored(void) { return meanwhile() + vgetq_lane_u32(U, 3); }

static const int vget_lane_s16 = 30;
// CHECK: ret i32 34
int variable(void) { return vget_lane_s16 + vget_lane_s16(H, 2); }

typedef int vgetq_lane_s64;
struct vld1q_f32 { int member; };
enum { vld1q_u8 = 40 };
// CHECK: ret i32 42
int types(void) {
  struct vld1q_f32 holder = {vld1q_u8};
  vgetq_lane_s64 lane = vgetq_lane_s64(D, 1);
  return holder.member + lane;
}

// CHECK: ret i32 58
int local(void) {
  int vget_lane_u16 = 50;
  return vget_lane_u16 + vget_lane_u16((uint16x4_t)H, 3);
}

static int(vgetq_lane_u64)(uint64x2_t v) { return 60 + vgetq_lane_u64(v, 1); }
// CHECK: ret i32 62
int wrapped(void) { return (vgetq_lane_u64)((uint64x2_t)D); }
#endif
