#include "every.h"

int printf(const char *, ...);

int main(void) {
  const short Pairs[] = {10, 11, 12, 13};
  uint8x8x2_t Parts = {{{1}, {2}}};
  printf("%d %g %d %d %x %d %x\n", twice((int32x4_t){21})[0],
         twice_f32((float32x4_t){0.25f})[0], pick(Pairs, 2), second(Parts)[0],
         checksum(0, 1), (int)active(svptrue_pat_b8(SV_VL5)), mirror(1, 4));
}
