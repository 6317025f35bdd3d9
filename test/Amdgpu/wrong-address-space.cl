// A pointer that the instruction cannot take is a located error.
// RUN: not lanes-clang %{amdgpu} -mcpu=gfx942 -c %s -o %t 2>&1 | FileCheck %s

void f(local int *lds, constant uint *fixed) {
  // CHECK: .cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} may not be to local memory
  __builtin_amdgcn_load_to_lds(lds, lds, 4, 0, 0);
  // CHECK: .cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} may not be to constant memory
  __builtin_amdgcn_atomic_inc32(fixed, 1, __ATOMIC_RELAXED, "");
}
