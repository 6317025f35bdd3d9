// RUN: lanes-clang %{arm} -march=armv8-a+sve -O2 -S %s -o - | FileCheck %s
// RUN: not lanes-clang %{arm} -march=armv8-a+sve+sme -DSTREAMING -S %s -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=STREAMING

#include <arm_sve.h>
#include <lanes/spmd.h>

// CHECK-LABEL: consecutive:
// CHECK: ld1w { z{{.*}}, p{{.}}/z, [x0, x{{[0-9]+}}, lsl #2]
// CHECK: st1w { z{{.*}}, p{{.}}, [x0, x{{[0-9]+}}, lsl #2]
void consecutive(float *p, unsigned n) {
  for (unsigned i = 0; i < n; i += svcntw()) {
    svbool_t mask = svwhilelt_b32(i, n);
    svuint32_t index = svindex_u32(i, 1);
    svfloat32_t v = lanes_gather(p, index, mask, svdup_f32(0));
    lanes_scatter(p, index, v * v, mask);
  }
}

// CHECK-LABEL: fields:
// CHECK: ld3w
// CHECK-NOT: ld1
// CHECK: st2w
void fields(float *p, int i, svbool_t mask) {
  svfloat32_t zero = svdup_f32(0);
  svfloat32_t x = lanes_gather(p, svindex_s32(3 * i, 3), mask, zero);
  svfloat32_t y = lanes_gather(p, svindex_s32(3 * i + 1, 3), mask, zero);
  svfloat32_t z = lanes_gather(p, svindex_s32(3 * i + 2, 3), mask, zero);
  lanes_scatter(p + 1, svindex_s32(i, 2), x * y, mask);
  lanes_scatter(p, svindex_s32(i, 2), z, mask);
}

// CHECK-LABEL: irregular:
// CHECK: ld1w { z{{.*}}, p0/z, [x0, z0.s, uxtw #2]
svint32_t irregular(int *p, svuint32_t index, svbool_t mask) {
  return lanes_gather(p, index, mask, svdup_s32(0));
}

// Both halves of the indices fit one register.
// CHECK-LABEL: narrowed:
// CHECK: ld1w { z{{.*}}, p0/z, [x0, z{{[0-9]+}}.s, {{.}}xtw #2]
// CHECK-NOT: ld1w
// CHECK: ret
svint32_t narrowed(int *p, svint32_t index, svbool_t mask) {
  svint64x2_t wide = svcreate2(svunpklo(index) & 1023, svunpkhi(index) & 1023);
  return lanes_gather(p, wide, mask, svdup_s32(0));
}

#ifdef STREAMING
// STREAMING-NOT: lanes_load' 
// STREAMING: error: 'lanes_gather' {{.*}}__arm_streaming
svint32_t streaming(int *p, svint32_t v, svbool_t mask) __arm_streaming {
  v = lanes_load(p, mask, v);
  return lanes_gather(p, v, mask, v);
}
#endif
