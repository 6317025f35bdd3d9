// Turns RGB pixels grey, sixteen at a time, and checks the result.
#include <arm_neon.h>
#include <stdio.h>

static uint8x8_t weigh(uint8x8_t red, uint8x8_t green, uint8x8_t blue) {
  uint16x8_t sum = vmull_u8(red, vdup_n_u8(77));
  sum = vmlal_u8(sum, green, vdup_n_u8(150));
  sum = vmlal_u8(sum, blue, vdup_n_u8(29));
  return vrshrn_n_u16(sum, 8);
}

void greyscale(uint8_t *grey, const uint8_t *rgb, size_t pixels) {
  for (size_t at = 0; at + 16 <= pixels; at += 16) {
    uint8x16x3_t in = vld3q_u8(rgb + 3 * at);
    uint8x8_t low = weigh(vget_low_u8(in.val[0]), vget_low_u8(in.val[1]),
                          vget_low_u8(in.val[2]));
    uint8x8_t high = weigh(vget_high_u8(in.val[0]), vget_high_u8(in.val[1]),
                           vget_high_u8(in.val[2]));
    vst1q_u8(grey + at, vcombine_u8(low, high));
  }
}

#ifndef KERNEL_ONLY
int main(void) {
  enum { pixels = 4096 };
  static uint8_t rgb[3 * pixels], grey[pixels];
  for (int at = 0; at < 3 * pixels; ++at)
    rgb[at] = at * at >> 3;
  greyscale(grey, rgb, pixels);
  int right = 0;
  for (int at = 0; at < pixels; ++at) {
    const uint8_t *in = rgb + 3 * at;
    right += grey[at] == (77 * in[0] + 150 * in[1] + 29 * in[2] + 128) >> 8;
  }
  printf("greyscale: %d of %d pixels match the scalar formula\n", right, pixels);
  return right != pixels;
}
#endif
