// Clang accepts any vector of the right size. Lanes of another kind, sign or
// width get a warning, which names what was probably meant.

// DEFINE: %{check} = %{arm} -march=armv8.6-a -fsyntax-only %s
// RUN: lanes-clang %{check} -Werror -Xclang -verify
// RUN: %{plugin} -x c++ %{check} -Werror -Xclang -verify
// RUN: lanes-clang %{check} -Wno-vector-conversion 2>&1 | count 0
// RUN: lanes-clang %{check} -w 2>&1 | count 0
// RUN: not lanes-clang -x c++ %{check} -Werror=vector-conversion 2>&1 | FileCheck %s --check-prefix ASKED
// RUN: lanes-clang %{check} -Wvector-conversion -fno-caret-diagnostics 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not="the bits"
// ASKED: error: the bits of this

#include <arm_neon.h>

// CHECK: did you mean 'vnegq_f32'?
// expected-warning@+2 {{the bits of this 'float32x4_t' are read as 'int32x4_t'}}
// expected-note@+1 {{did you mean 'vnegq_f32'?}}
int32x4_t floats(float32x4_t a) { return vnegq_s32(a); }

// CHECK: did you mean 'vmaxq_u32'?
// expected-warning@+1 {{'uint32x4_t' are read as 'int32x4_t'}} expected-note@+1 {{did you mean 'vmaxq_u32'?}}
int32x4_t sign(uint32x4_t a) { return vmaxq_s32(a, a); }

// expected-warning@+1 {{'int16x8_t' are read as 'int32x4_t'}} expected-note@+1 {{did you mean 'vaddq_s16'?}}
int32x4_t width(int16x8_t a) { return vaddq_s32(a, a); }

// expected-warning@+1 {{read as 'int8x16_t'}} expected-note@+1 {{did you mean 'vusdotq_s32'?}}
int32x4_t mixed(int32x4_t r, uint8x16_t a, int8x16_t b) { return vdotq_s32(r, a, b); }

// expected-warning@+1 {{read as 'uint16x8_t'}} expected-note@+1 {{did you mean 'vqmovun_s16'?}}
uint8x8_t narrowed(int16x8_t a) { return vqmovn_u16(a); }

// expected-warning@+1 {{read as 'int32x4_t'}} expected-note@+1 {{say so with 'vreinterpretq_s32_u32'}}
int32x4_t masked(int32x4_t a, uint32x4_t mask) { return vandq_s32(a, mask); }

int32x4_t meant(float32x4_t a) { return vnegq_s32((int32x4_t)a); }
float32x4_t compared(float32x4_t a, float32x4_t b) { return vbslq_f32((a < b) & (b < 1.0f), a, b); }
typedef long long Longs __attribute__((vector_size(16)));
int64x2_t alike(Longs a) { return vnegq_s64(a); }

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wvector-conversion"
int32x4_t silenced(uint32x4_t a) { return vmaxq_s32(a, a); }
#pragma clang diagnostic pop
// expected-warning@+1 {{read as}} expected-note@+1 {{'vminq_u32'}}
int32x4_t again(uint32x4_t a) { return vminq_s32(a, a); }
