// ASan's checks last through the optimiser and each kind of build. This is the manual's recipe.
// DEFINE: %{make} = %{cc} -march=armv9-a+sme -fsanitize=address -fno-sanitize-link-runtime %s -lasan
// DEFINE: %{finds} = %{qemu} ./a.out && for fault in local constant unused address streaming; do \
// DEFINE:   not %{qemu} ./a.out $fault 2>&1 | FileCheck %s --check-prefixes CHECK,$fault || exit 1; done
// RUN: %{make} -O2 -flto -fuse-ld=lld && %{finds}
// RUN: for flags in -O0 "-O2 -flto=thin -fuse-ld=lld" "-O2 -save-temps"; do %{make} $flags && \
// RUN:   not %{qemu} ./a.out local 2>&1 | FileCheck %s --check-prefixes CHECK,local || exit 1; done
// CHECK: ERROR: AddressSanitizer:
// local-SAME: stack-buffer-overflow
// local-NEXT: WRITE of size 24
// constant-SAME: global-buffer-overflow
// constant-NEXT: READ of size 16
// unused-SAME: heap-buffer-overflow
// unused-NEXT: READ of size 24
// address-SAME: heap-buffer-overflow
// address-NEXT: READ of size 48
// streaming-SAME: heap-buffer-overflow
// streaming-NEXT: WRITE of size 14
#include <arm_neon.h>
#include <arm_sme.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL __attribute__((noinline))

// Nothing but an intrinsic touches these objects.
KERNEL void local(int Past) {
  uint8_t Pixels[24];
  vst3_u8(Pixels + Past, (uint8x8x3_t){0});
}
KERNEL int constant(int Past) {
  static const uint8_t Table[20] = {1};
  return vgetq_lane_u8(Past ? vld1q_u8(Table + 5) : vld1q_u8(Table + 4), 0);
}
KERNEL void unused(uint8_t *End) { (void)vld3_u8(End - 24); }
uint8x16x3_t (*volatile Address)(const uint8_t *) = vld3q_u8;

// The checks leave and enter streaming mode, and ZA keeps its contents.
KERNEL void copy(uint8_t *To, const uint8_t *From, int Length) __arm_streaming_compatible {
  svbool_t Active = svwhilelt_b8(0, Length);
  svst1(Active, To, svld1(Active, From));
}
KERNEL __arm_new("za") __arm_locally_streaming void streaming(uint8_t *To, int Length) {
  uint8_t Text[16];
  copy(Text, (const uint8_t *)"through a tile", 15);
  svld1_hor_za8(0, 3, svwhilelt_b8(0, 15), Text);
  svst1_hor_za8(0, 3, svwhilelt_b8(0, Length), To);
}

// These read past the block on purpose.
__attribute__((always_inline)) static inline int helper(uint8_t *From) {
  return vld3q_u8(From).val[0][0] + svaddv(svptrue_b8(), svld1(svptrue_b8(), From));
}
KERNEL __attribute__((no_sanitize("address"))) int exempt(uint8_t *From) {
  return helper(From) + vld4q_u8(From).val[1][0];
}
KERNEL __attribute__((disable_sanitizer_instrumentation)) int bare(uint8_t *From) {
  return vld4q_u8(From).val[1][0];
}

int main(int Words, char **Word) {
#define ASKS(Fault) (Words > 1 && !strcmp(Word[1], #Fault))
  uint8_t *End = (uint8_t *)calloc(50, 1) + 50;
  volatile int Sum = exempt(End - 1) + bare(End - 1) + constant(ASKS(constant));
  local(ASKS(local));
  unused(End + ASKS(unused));
  Address(End - 48 + ASKS(address));
  streaming(End - 13, 13 + ASKS(streaming));
  return memcmp(End - 13, "through a til", 13) != 0;
}
