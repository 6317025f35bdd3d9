// A work-group reduction has no loop to unroll, and so takes few registers.

// RUN: lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -cl-std=CL2.0 -O3 -Werror -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=ds_swizzle

// CHECK: .vgpr_count: {{([0-9]|1[0-2])$}}
kernel void k(global int *p) { p[get_local_id(0)] = work_group_reduce_add(p[get_local_id(0)]); }
