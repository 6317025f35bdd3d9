// An intrinsic without immediates has an address, and a call through it works.
// RUN: lanes-clang %{arm} -march=armv8-a+sve -fuse-ld=lld %s -o %t
// RUN: %{qemu} -cpu max,sve-default-vector-length=64 %t | FileCheck %s
// CHECK: 64 bytes, sum 112

#include <arm_sve.h>
#include <stdio.h>

uint64_t (*volatile bytes)(void) = svcntb;
int64_t (*volatile sum)(svbool_t, svint32_t) = svaddv_s32;

int main(void) {
  printf("%d bytes, sum %d\n", (int)bytes(),
         (int)sum(svptrue_b32(), svdup_s32(7)));
}
