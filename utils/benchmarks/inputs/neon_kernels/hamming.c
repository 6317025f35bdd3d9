// Distances from one 256-bit descriptor to many.
#include "kernel.h"

KERNEL(hamming, uint16_t) {
  uint8x16_t first = vld1q_u8(others), second = vld1q_u8(others + 16);
  for (int i = 0; i < Count; i += 32)
    out[i / 32] = vaddlvq_u8(vaddq_u8(vcntq_u8(veorq_u8(first, vld1q_u8(bytes + i))),
                                      vcntq_u8(veorq_u8(second, vld1q_u8(bytes + i + 16)))));
}
