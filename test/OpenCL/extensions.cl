// What the target's macros promise is declared, and nothing more.

// RUN: lanes-clang --target=spir64 -cl-std=CL3.0 -S -emit-llvm %s -o - | FileCheck %s
// RUN: not lanes-clang --target=spir64 -cl-std=CL3.0 -Xclang -cl-ext=-cl_amd_media_ops \
// RUN:   -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=NO-AMD
// RUN: not lanes-clang --target=spir64 -cl-std=CL1.2 -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OLD

// CHECK: call {{.*}} @_Z12amd_bitalignjjj
// NO-AMD: [[@LINE+1]]:29: error: use of undeclared identifier 'amd_bitalign'
uint media(uint a) { return amd_bitalign(a, a, 3u); }

// CHECK: call {{.*}} @_Z23intel_sub_group_shuffleij
int intel(int v) { return intel_sub_group_shuffle(v, 1u); }

// OLD: [[@LINE+1]]:28: error: use of undeclared identifier 'ctz'
int recent(int v) { return ctz(v); }

// The overload for a named space is preferred to the generic one.
// CHECK: call {{.*}} @_Z11atomic_loadPU3AS1
int named(volatile global atomic_int *p) { return atomic_load(p); }
