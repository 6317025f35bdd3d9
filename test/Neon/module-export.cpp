// A module can export an intrinsic to a unit that never includes the header.
// RUN: rm -rf %t && split-file %s %t
// RUN: lanes-clang %{arm} -std=c++20 --precompile %t/simd.cppm -o %t/simd.pcm
// RUN: lanes-clang %{arm} -std=c++20 -fmodule-file=simd=%t/simd.pcm -S -emit-llvm \
// RUN:   %t/user.cpp -o - | FileCheck %s

// CHECK: sub <8 x i16>

//--- simd.cppm
module;
#include <arm_neon.h>
export module simd;
export using ::int16x8_t;
export using ::vsubq_s16;

//--- user.cpp
import simd;
int16x8_t minus(int16x8_t a, int16x8_t b) { return vsubq_s16(a, b); }
