// Loads and stores follow C's rules on aliasing, and the ways to lift them.
// DEFINE: %{compile} = %{arm} -march=armv8-a+sve -ffreestanding -O2 -S -emit-llvm -o - %s
// RUN: lanes-clang %{compile} | FileCheck %s --check-prefixes=CHECK,STRICT
// RUN: lanes-clang -x c++ %{compile} | FileCheck %s --check-prefixes=CHECK,STRICT
// RUN: %{plugin} %{compile} | FileCheck %s --check-prefixes=CHECK,STRICT
// RUN: lanes-clang -fno-strict-aliasing %{compile} | FileCheck %s --check-prefixes=CHECK,LAX

#include <arm_sve.h>

typedef float __attribute__((may_alias)) any_float;
typedef any_float renamed;

// CHECK-LABEL: define {{.*}}other_type
// STRICT: ret i32 1
// LAX: ret i32 %
int other_type(int *i, float *p, svbool_t pg, svfloat32_t v) {
  *i = 1;
  svst1(pg, p, v);
  return *i;
}

// CHECK-LABEL: define {{.*}}through_may_alias
// CHECK: ret i32 %
int through_may_alias(int *i, renamed *p, svbool_t pg, svfloat32_t v) {
  *i = 1;
  svst1(pg, p + 1, v);
  return *i;
}

// CHECK-LABEL: define {{.*}}through_bytes
// CHECK: ret i32 %
int through_bytes(int *i, uint8_t *p, svbool_t pg, svuint32_t v) {
  *i = 1;
  svst1b(pg, p, v);
  return *i;
}

// A store of the element's own type is never lost, whatever its sign.
#define SAME_TYPE(name, Scalar, Element, Vector)                               \
  int name(Scalar *s, Element *p, svbool_t pg, Vector v) {                     \
    *s = 1;                                                                    \
    svst1(pg, p, v);                                                           \
    return *s == 1;                                                            \
  }
// CHECK-LABEL: define {{.*}}same_s16
// CHECK-COUNT-7: ret i32 %
SAME_TYPE(same_s16, int16_t, uint16_t, svuint16_t)
SAME_TYPE(same_s32, int32_t, uint32_t, svuint32_t)
SAME_TYPE(same_s64, int64_t, uint64_t, svuint64_t)
SAME_TYPE(same_f16, float16_t, float16_t, svfloat16_t)
SAME_TYPE(same_bf16, bfloat16_t, bfloat16_t, svbfloat16_t)
SAME_TYPE(same_f32, float, float, svfloat32_t)
SAME_TYPE(same_f64, double, double, svfloat64_t)
