// Fixed-length types serve as arguments and results, with stock Clang's code.
// DEFINE: %{compile} = %{arm} -march=armv8-a+sve2 -msve-vector-bits=512 -ffreestanding -O2 -S %s
// RUN: clang-22 %{compile} -o %t.stock.s
// RUN: lanes-clang %{compile} -o %t.s
// RUN: diff %t.stock.s %t.s
// RUN: FileCheck %s < %t.s
// RUN: clang-22 -x c++ %{compile} -o %t.stock.s
// RUN: lanes-clang -x c++ %{compile} -o %t.s
// RUN: diff %t.stock.s %t.s

#include <arm_sve.h>

#define FIXED __attribute__((arm_sve_vector_bits(512)))
typedef svbool_t mask FIXED;
typedef svint32_t ints FIXED;
typedef svfloat32_t floats FIXED;
typedef int32_t gnu_ints __attribute__((vector_size(64)));

struct state {
  mask active;
  floats sum;
  ints counts[2];
};

// CHECK-LABEL: full_name:
// CHECK: add z0.s, p0/m, z0.s, z1.s
ints full_name(mask pg, ints a, ints b) { return svadd_s32_m(pg, a, b); }

floats overloaded(mask pg, floats a, float b) { return svmul_x(pg, a, b); }
mask compared(mask pg, ints a) { return svcmplt(pg, a, 0); }
gnu_ints from_gnu(mask pg, gnu_ints a) { return svabs_x(pg, a); }
ints with_operators(mask pg, ints a) { return (ints)svneg_z(pg, a) + a; }

void in_memory(struct state *s, const float *from) {
  s->sum = svadd_m(s->active, s->sum, svld1(s->active, from));
  svint32x2_t pair = svcreate2(s->counts[0], s->counts[1]);
  s->counts[0] = svtbl2(pair, svindex_u32(0, 2));
}

// CHECK-LABEL: lanes:
// CHECK: mov w0, #16
uint64_t lanes(void) { return svcntw(); }
