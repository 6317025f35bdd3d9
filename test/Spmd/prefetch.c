// RUN: lanes-clang %{arm} -march=armv8-a+sve -O2 -S %s -o - | FileCheck %s

#include <arm_sve.h>
#include <lanes/spmd.h>

typedef int Ints __attribute__((ext_vector_type(2)));

// CHECK-LABEL: one:
// CHECK: prfm pldl1strm, [x0]
// CHECK: prfm pldl1keep, [x0]
// CHECK: prfm pldl2keep, [x0]
// CHECK: prfm pstl3keep, [x0]
void one(const char *p) {
  lanes_prefetch(p, LANES_READ, LANES_NONTEMPORAL);
  lanes_prefetch(p, LANES_READ, 1);
  lanes_prefetch(p, LANES_READ, 2);
  lanes_prefetch(p, LANES_WRITE, 3);
}

// CHECK-LABEL: each:
// CHECK: prfm pstl1keep, [x0, #8]
// CHECK: prfm pstl1keep, [x0, #800]
// CHECK-NOT: prfm
// CHECK: prfm pldl2keep, [x0, #56]
// CHECK-NEXT: ret
void each(double *p) {
  lanes_prefetch(p, (Ints){1, 100}, LANES_WRITE, 1);
  lanes_prefetch(p, (Ints){5, 7}, (Ints){0, -1}, LANES_READ, 2);
}

// CHECK-LABEL: scalable:
// CHECK: prfw pldl1strm, p0, [x0, z0.s, sxtw #2]
// CHECK: prfh pstl3keep, p{{.}}, [x1, z1.d, lsl #1]
void scalable(float *p, short *q, svint32_t i, svuint64_t j, svbool_t mask) {
  lanes_prefetch(p, i, mask, LANES_READ, LANES_NONTEMPORAL);
  lanes_prefetch(q, j, LANES_WRITE, 3);
}
