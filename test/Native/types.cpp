// The types are distinct as on Arm, and allow what they allow there.
// DEFINE: %{run} = %{lanes} --driver-mode=g++ -Wall -Werror -fverify-intermediate-code %{for}=armv9-a %s
// RUN: %{run} -O0 -g -DBITS=128 && ./a.out
// RUN: %{run} -O2 %{bits}=512 -DBITS=512 && ./a.out
// RUN: %{cxx} -march=armv9-a+bf16 -msve-vector-bits=128 -DBITS=128 %s
// RUN: %{qemu} -cpu max,sve128=on a.out
// RUN: not %{run} -fsyntax-only -DBITS=128 -DWRONG 2>&1 | FileCheck %s --implicit-check-not error:
#include <arm_fp16.h>
#include <arm_neon.h>
#include <arm_neon_sve_bridge.h>
#include <assert.h>

#define OVERLOAD(Type, Number) int which(Type) { return Number; }
OVERLOAD(int32x4_t, 0) OVERLOAD(svint32_t, 1) OVERLOAD(svint32x2_t, 2) OVERLOAD(svbool_t, 3)
OVERLOAD(uint8x16_t, 4) OVERLOAD(poly8x16_t, 5) OVERLOAD(mfloat8x16_t, 6) OVERLOAD(svuint8_t, 7)
OVERLOAD(int64x2_t, 8) OVERLOAD(uint64x2_t, 9) OVERLOAD(poly64x2_t, 10) OVERLOAD(uint64x1_t, 11)
OVERLOAD(float16x8_t, 12) OVERLOAD(bfloat16x8_t, 13) OVERLOAD(svfloat16_t, 14) OVERLOAD(svcount_t, 15)

typedef svint32_t Ints __attribute__((arm_sve_vector_bits(BITS)));
typedef svbool_t Mask __attribute__((arm_sve_vector_bits(BITS)));
static_assert(sizeof(Ints) == BITS / 8 && sizeof(Mask) == BITS / 64);
struct Pair { Ints Values; Mask Active; } Global;

float16_t halve(float16_t X) { return vmulh_f16(X, 0.5); }
Ints twice(Ints X) { return svadd_x(svptrue_b32(), X, X); }

int main() {
  svint32_t Count = svindex_s32(0, 1);
  assert(which(Count) == 1 && which(svget_neonq(Count)) == 0 && which(vdupq_n_p8(1)) == 5);
  assert(halve(3) == 1.5 && vdupq_n_p8(200)[1] == 200);

  volatile float Tie = 1 + 3.0 / 256;
  assert(which(vdupq_n_bf16(Tie)) == 13 && (float)vdupq_n_bf16(Tie)[2] == 1 + 4.0 / 256);

  svint32_t Sum = Count * 3 + 1 + ((Count > 1) & 1);
  Sum[0] = 7;
  assert(__builtin_vectorelements(Sum) == BITS / 32);
  assert(Sum[0] == 7 && Sum[1] == 4 && Sum[BITS / 32 - 1] == 3 * (BITS / 32 - 1) + 2);

  Global = {twice(Count), svptrue_b16() & ~svptrue_b32()};
  assert(Global.Values[3] == 6 && Global.Active[BITS / 64 - 1] == 0x44);
  auto (*Pointer)(svint32_t, svint32_t) = svuzp1_s32;
  assert([&] { return Pointer(Count, Count)[1]; }() == 2);
}

#ifdef WRONG
// CHECK: error: field has sizeless type 'svint32_t'
struct Member { svint32_t Values; };
// CHECK: error: invalid SVE vector size '256', must match
typedef svint32_t Other __attribute__((arm_sve_vector_bits(256)));
// CHECK: error: no matching function for call to 'svadd_s32_x'
svint32_t mix(svbool_t All, svuint32_t X) { return svadd_s32_x(All, X, X); }
#endif
