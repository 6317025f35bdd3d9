// The bridge has mf8 forms, in both spellings, and they move the right bytes.
// RUN: lanes-clang %{arm} -march=armv8-a+sve -O2 -fuse-ld=lld %s -o %t
// RUN: %{qemu} -cpu max,sve-default-vector-length=32 %t | FileCheck %s
// RUN: lanes-clang %{arm} -march=armv8-a+sve -O0 -fuse-ld=lld %s -o %t
// RUN: %{qemu} -cpu max,sve-default-vector-length=32 %t | FileCheck %s

#include <arm_neon_sve_bridge.h>
#include <stdio.h>

static void show(svmfloat8_t letters) {
  uint8_t text[257] = {0};
  svst1(svptrue_b8(), text, svreinterpret_u8(letters));
  puts((char *)text);
}

int main(void) {
  svmfloat8_t digits = svreinterpret_mf8(svdup_u8('0'));
  svmfloat8_t letters = svreinterpret_mf8(svindex_u8('a', 1));
  // CHECK: {{^}}abcdefghijklmnopabcdefghijklmnop{{$}}
  // CHECK-NEXT: {{^}}abcdefghijklmnopabcdefghijklmnop{{$}}
  show(svdup_neonq_mf8(svget_neonq_mf8(letters)));
  show(svdup_neonq(svget_neonq(letters)));
  // CHECK-NEXT: {{^}}abcdefghijklmnop0000000000000000{{$}}
  // CHECK-NEXT: {{^}}abcdefghijklmnop0000000000000000{{$}}
  show(svset_neonq_mf8(digits, svget_neonq(letters)));
  show(svset_neonq(digits, svget_neonq(letters)));
}
