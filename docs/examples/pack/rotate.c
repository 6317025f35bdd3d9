#include "rotate.h"
#include <stdio.h>

int main(void) {
  printf("%08x\n", vrorq_n(vdupq_n_u32(0x12345678), 8)[0]);
}
