// Where Lanes does not serve the target or is not loaded, stock's headers take over.
// DEFINE: %{check} = -ffreestanding -Werror -S -emit-llvm %s -o - | FileCheck %s
// RUN: lanes-clang --target=armv8.2a-linux-gnueabihf -mfpu=neon-fp-armv8 %{check}
// RUN: lanes-clang --target=aarch64_be-linux-gnu %{check}
// RUN: %{plugin} --target=armv8.2a-linux-gnueabihf -mfpu=neon-fp-armv8 %{check}
// RUN: %{plugin} --target=aarch64_be-linux-gnu %{check}
// RUN: clang-22 %{arm} -isystem %{build}/lib/lanes/include %{check}

#include <arm_bf16.h>
#include <arm_fp16.h>
#include <arm_neon.h>

#ifndef splat_lane_s32
#error "only stock's header has this helper"
#endif

// CHECK: shufflevector <4 x i32>
int32x4_t rotate(int32x4_t v) { return vextq_s32(v, v, 1); }
