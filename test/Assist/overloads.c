// A failed overload lists the three nearest candidates, and the user's own.

// DEFINE: %{flags} = %{arm} -march=armv9-a -fsyntax-only -fno-caret-diagnostics %s
// RUN: not lanes-clang %{flags} 2>&1 | FileCheck %s --implicit-check-not=note:
// RUN: not %{plugin} -x c++ %{flags} 2>&1 | FileCheck %s --implicit-check-not=note:

#include <arm_sve.h>

// CHECK: error: no matching function for call to 'svadd_m'
// CHECK: note: candidate 'svint32_t svadd_m({{.*}})': argument 3 is 'svfloat32_t', not 'svint32_t'
// CHECK: note: candidate 'svfloat32_t svadd_m({{.*}})': argument 2 is 'svint32_t', not 'svfloat32_t'
// CHECK: note: candidate 'svint32_t svadd_m({{.*}})': argument 3 is 'svfloat32_t', not 'int32_t'
// CHECK: note: 'lanes show svadd_m' lists all {{[0-9][0-9]}} overloads
void mixed(svbool_t G, svint32_t A, svfloat32_t B) { svadd_m(G, A, B); }

// CHECK: overloads.c:[[@LINE+4]]:{{.*}} note: candidate function not viable
// CHECK: note: candidate '{{.*}}': it takes 2 arguments, not 1
// CHECK-COUNT-2: note: candidate
// CHECK: note: 'lanes show svabs_x'
__attribute__((overloadable)) void svabs_x(void);
void few(svbool_t G) { svabs_x(G); }
