// Each instance of a template gets its own suggestion, and the order of the
// diagnostics is Clang's.

// RUN: not lanes-clang %{arm} -flax-vector-conversions=none -fsyntax-only \
// RUN:   -fno-caret-diagnostics %s 2>&1 | FileCheck %s

#include <arm_neon.h>

namespace outer {
template <typename T> void twice(T A) { vaddq_s32(A, A); }
struct Holder {
  void member(uint8x16_t A) { vaddq_s32(A, A); }
};
int Between = nowhere;
void use(float32x4_t A, uint32x4_t B) { twice(A), twice(B); }
} // namespace outer

// CHECK:      error: no matching function for call to 'vaddq_s32'
// CHECK-NEXT: note: did you mean 'vaddq_u8'?
// CHECK-NEXT: note: candidate
// CHECK-NEXT: error: use of undeclared identifier 'nowhere'
// CHECK-NEXT: error: no matching function
// CHECK-NEXT: note: in instantiation of
// CHECK-NEXT: note: did you mean 'vaddq_f32'?
// CHECK-NEXT: note: candidate
// CHECK-NEXT: error: no matching function
// CHECK-NEXT: note: in instantiation of
// CHECK-NEXT: note: did you mean 'vaddq_u32'?
