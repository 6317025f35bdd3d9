// A late immediate that stays unknown is picked at run time, and traps when out of range.
// DEFINE: %{late} = lanes-clang %{arm} -fplugin-arg-lanes-late-immediates %s
// RUN: for level in -O0 -O2; do %{late} $level -static -fuse-ld=lld -o %t && %{qemu} %t && \
// RUN:   not --crash %{qemu} %t outside || exit 1; done
// RUN: %{late} -O2 -Rpass-missed=lanes -c -o %t.o 2>&1 | FileCheck %s
// RUN: %{late} -O2 -DBAD -c -o %t.o -Xclang -verify=bad
// RUN: %{late} -O0 -DWRITTEN -c -o %t.o -Xclang -verify=written
#include <arm_neon.h>

// CHECK: :[[@LINE+1]]:{{.*}} remark: picking 'n' of 'vshr_n_s16' at run time, from 16 cases
static inline int16x4_t shift(int16x4_t v, int n) { return vshr_n_s16(v, n); } // bad-error {{must be 1 to 16, not 17 (in 'bad')}}

#ifdef BAD
int16x4_t bad(int16x4_t v) { return shift(v, 17); }
#endif
#ifdef WRITTEN
int16x4_t written(int16x4_t v) { return vshr_n_s16(v, 0); } // written-error {{must be 1 to 16, not 0}}
#endif

int main(int count, char **arguments) {
  static const int16_t Lanes[] = {-32768, 12345, 1, -77};
  int16x4_t v = vld1_s16(Lanes);
  for (volatile int n = 1; n <= 15 + count; ++n)
    for (volatile int lane = 0; lane < 4; ++lane)
      if (vget_lane_s16(shift(v, n), lane) != Lanes[lane] >> n)
        return 1;
  for (volatile int to = 0; to < 4; ++to)
    for (volatile int from = 0; from < 4; ++from) {
      int16x4x2_t pair = vld2_lane_s16(Lanes, (int16x4x2_t){{v, v}}, to);
      // CHECK: remark: picking 'to' and 'from' of 'vcopy_lane_s16' at run time, from 16 cases
      if (vcopy_lane_s16(v, to, v, from)[to] != Lanes[from] || pair.val[1][to] != Lanes[1])
        return 2;
    }
  return 0;
}
