// Every way to test for a macro sees the names that stock Clang makes macros.
// RUN: lanes-clang %{arm} -E %s | FileCheck %s
// RUN: %{plugin} %{arm} -E %s | FileCheck %s
// RUN: clang-22 %{arm} -E %s | FileCheck %s
#ifdef vld1q_u8
#error defined before the header
#endif
#include <arm_neon.h>

#if !defined(vld1q_u8) || !defined vld1q_u16 || defined(vaddq_s32)
#error wrong answer from defined
#endif
#undef vld1q_u32
#ifdef vld1q_u32
#error still defined
#elifdef vld1q_u64
// CHECK: {{^}}reached
reached
#endif
