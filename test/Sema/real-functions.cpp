// An intrinsic is a function with its exact prototype, and cannot be redefined.
// RUN: lanes-clang %{arm} -std=c++17 -fsyntax-only -Xclang -verify %s
// RUN: %{plugin} %{arm} -std=c++17 -fsyntax-only -Xclang -verify %s
#include <arm_neon.h>

static_assert(__is_same(decltype(vgetq_lane_s32), int32_t(int32x4_t, int)));
static_assert(__is_same(decltype(vld1q_dup_f32), float32x4_t(const float *)));
static_assert(noexcept(vaddq_s32({}, {})));

#define PASTE(a, b) a##b
int32x4_t pasted(int32x4_t v) { return PASTE(vnegq, _s32)(v); }
int shadowed(int vabsq_s32) { return vabsq_s32; }
int32x4_t unshadowed(int32x4_t v) { return vabsq_s32(v); }

void unrolled(int *p) {
#pragma unroll sizeof(vdupq_n_u16(0))
  for (int i = 0; i < 64; ++i)
    p[i] = i;
}

auto address = &vshlq_n_s32; // expected-error {{cannot take the address of 'vshlq_n_s32', which needs a constant argument}}
int32x4_t vsubq_s32(int32x4_t a, int32x4_t) { return a; } // expected-error {{redefinition of the intrinsic 'vsubq_s32'}}
