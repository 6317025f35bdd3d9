// No store takes a pointer to const, and vst2 takes only its own element.
// RUN: lanes-clang %{arm} -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

void put(const short *constant, int16x4x2_t v) {
  vst1_lane_s16(constant, v.val[0], 0); // expected-error {{stores through a pointer to const}}
}
void put(char *bytes, int16x4x2_t v) {
  vst2_lane_s16(bytes, v, 0); // expected-error {{no matching function}}
  // expected-note@-1 {{argument 1 is 'char *', not 'int16_t *'}}
}
