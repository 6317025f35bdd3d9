// The back end would need minutes to unroll these for a host without masked accesses.
// RUN: %{lanes} --target=x86_64-linux-gnu %{for}=armv9-a %{bits}=2048 -O2 -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --implicit-check-not 'call {{.*}}llvm.masked' --implicit-check-not 'extractelement {{.*}}, i8 %'
#include <arm_sve.h>

// CHECK-LABEL: @copy
// CHECK: load i8, ptr
void copy(svbool_t Active, uint8_t *To, const uint8_t *From) { svst4(Active, To, svld4(Active, From)); }

// CHECK-LABEL: @lookUp
// CHECK: load i8, ptr
svuint8_t lookUp(svuint8_t Table, svuint8_t Places) { return svtbl(Table, Places); }
