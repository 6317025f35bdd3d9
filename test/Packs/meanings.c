// A pack's intrinsics run natively, by its own meanings and the built-in ones.
// RUN: rm -rf %t && mkdir %t
// RUN: lanes-tblgen %S/Inputs/with_meanings.td -o %t/with_meanings.lanes
// DEFINE: %{pack} = -I %t -fplugin-arg-lanes-pack=%t/with_meanings.lanes
// DEFINE: %{native} = %{pack} -fplugin-arg-lanes-arm=armv8-a+crc %s
// RUN: lanes-clang %{arm} -march=armv8-a+crc %{pack} %s -o %t/arm
// RUN: %{qemu} %t/arm | FileCheck %s
// RUN: lanes-clang %{native} -o %t/generic && %t/generic | FileCheck %s
// RUN: %{plugin} %{native} -O2 -o %t/plugin && %t/plugin | FileCheck %s
// CHECK: dd45aab8 6 0 ffffffff

// RUN: lanes-clang %{native} --target=x86_64-linux-gnu -msse4.2 -S -emit-llvm \
// RUN:   -o - | FileCheck %s --check-prefix=IR
// IR: call i32 @llvm.x86.sse42.crc32.32.32(

// RUN: not lanes-clang %{native} -DMISSING -c -o %t/missing.o 2>&1 | \
// RUN:   FileCheck %s --check-prefix=MISSING
// RUN: test ! -e %t/missing.o

#include "with_meanings.h"
#include <stdio.h>

int main(void) {
  volatile unsigned zero = 0;
  printf("%x %u %u %x\n", checksum(zero, 1), quotient(20, 3 + zero),
         quotient(20, zero), capped_sum(-2, 5 + zero));
#ifdef MISSING
  // MISSING: meanings.c:[[@LINE+1]]:{{.*}}'other_checksum'{{.*}}llvm.aarch64.crc32w has no meaning
  other_checksum(zero, 1);
  // MISSING: meanings.c:[[@LINE+1]]:{{.*}}the assembly 'msub {{.*}}' has no meaning
  negated_product(zero, 1);
#endif
}

// Constant operands give a constant, with no optimiser.
// IR-LABEL: @folded(
// IR:       ret i32 6
unsigned folded(void) { return capped_sum(quotient(20, 4), 1); }
