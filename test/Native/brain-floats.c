// Copying and rounding bfloat16_t need nothing of the host's run-time library.

// RUN: %{lanes} -fplugin-arg-lanes-arm=armv8.6-a -O0 %s -o run && ./run | FileCheck %s
// RUN: %{lanes} -fplugin-arg-lanes-arm=armv8.6-a -O2 %s -o run && ./run | FileCheck %s
// RUN: %{lanes} %{arm} -march=armv8.6-a -O2 %s -o run && %{qemu} run | FileCheck %s

#include <arm_neon.h>
#include <stdio.h>

union Bits {
  unsigned short Number;
  bfloat16_t Value;
};

__attribute__((noinline)) bfloat16_t choose(bfloat16_t A, bfloat16_t B, int Second) {
  if (Second) {
    fflush(stdout);
    A = B;
  }
  return A;
}

volatile float Floats[] = {0x1.01p0f, 0x1.03p0f, 0x1.010002p0f, -0x1.ffp127f};
volatile double JustPastATie = 0x1.0100000000001p0;

int main(int Count, char **Arguments) {
  union Bits Signalling = {0x7f81};
  // CHECK: 7f81
  printf("%x\n", (union Bits){.Value = choose(0, Signalling.Value, Count)}.Number);
  // CHECK-NEXT: 3f80 3f82 3f81 ff80 3f81
  for (int Index = 0; Index < 4; ++Index)
    printf("%x ", (union Bits){.Value = (bfloat16_t)Floats[Index]}.Number);
  printf("%x\n", (union Bits){.Value = (bfloat16_t)JustPastATie}.Number);
}
