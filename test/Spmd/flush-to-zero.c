// Flushing goes on and off, nests, and leaves the rounding mode alone.
// RUN: lanes-clang -O0 %s -lm -o %t && %t
// RUN: lanes-clang -O2 %s -lm -o %t && %t
// RUN: lanes-clang %{arm} -fuse-ld=lld -O2 %s -lm -o %t && %{qemu} %t

#include <assert.h>
#include <fenv.h>
#include <lanes/spmd.h>

static volatile float small = 0x1p-126f, subnormal = 0x1p-130f, product[2];

static int flushes(void) {
  product[0] = small * 0.25f;
  product[1] = subnormal * 0x1p30f;
  int result = *(volatile int *)&product[0] == 0;
  assert(result == (product[1] == 0));
  return result;
}

int main(void) {
  assert(!flushes());
  unsigned outer = lanes_set_ftz();
  assert(flushes());
  lanes_restore_ftz(lanes_set_ftz());
  assert(flushes());
  fesetround(FE_UPWARD);
  lanes_restore_ftz(outer);
  assert(!flushes());
  assert(fegetround() == FE_UPWARD);
}
