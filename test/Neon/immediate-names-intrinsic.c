// The error for a variable lane names what the user wrote.
// RUN: lanes-clang %{arm} -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

float pick(float32x2_t v, int which) {
  return vget_lane_f32(v, which); // expected-error {{argument 2 ('lane') of 'vget_lane_f32'}}
}
