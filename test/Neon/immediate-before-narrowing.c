// An immediate is judged before it is cut down to an int.
// RUN: lanes-clang %{arm} -Wno-constant-conversion -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

short second(int16x4_t v) {
  return vget_lane_s16(v, (1LL << 32) + 1); // expected-error {{must be 0 to 3, not 4294967297}}
}
