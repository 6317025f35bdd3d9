// reqd_work_group_size leaves no load of the group's size, wherever and however it is asked for.

// DEFINE: %{check} = --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -S -emit-llvm %s -o - \
// DEFINE:   -fplugin-arg-lanes-only-source \
// DEFINE:   | llvm-extract -S --recursive --rfunc=^k_ | FileCheck %s --implicit-check-not='addrspace(4)'
// RUN: lanes-clang %{check}
// RUN: lanes-clang -mcode-object-version=4 %{check}
// RUN: lanes-clang -cl-std=CL2.0 -cl-uniform-work-group-size %{check}
// RUN: lanes-clang -cl-std=CL2.0 -Dget_local_size=get_enqueued_local_size %{check}
// RUN: %{plugin} %{check}

// Where another file may call the kernels, with a size of its own, only their own code folds.
// RUN: lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=OPEN
// OPEN-LABEL: define {{.*}} @k_in_loop(
// OPEN-NEXT: store i32 192,
// OPEN-LABEL: define {{.*}} @__clang_ocl_kern_imp_k_in_loop(
// OPEN: load i16, ptr addrspace(4)

#define KERNEL __attribute__((reqd_work_group_size(64, 3, 1))) kernel void

size_t volume(void) {
  size_t items = 1;
  for (int d = 0; d < 3; ++d)
    items *= get_local_size(d);
  return items;
}

// CHECK-LABEL: @k_in_loop(
// CHECK: store i32 192,
KERNEL k_in_loop(global int *p) { *p = volume(); }

// CHECK-LABEL: @k_in_branches(
KERNEL k_in_branches(global int *p, global volatile long *q) {
  if (p[1])
    p[2] = get_local_size(0);
  if (p[3])
    *q = get_local_size(0);
}

// CHECK-LABEL: @k_any_dimension(
// CHECK: select
KERNEL k_any_dimension(global int *p, uint d) { *p = get_local_size(d); }

__attribute__((noinline)) static void apart(global int *p) { *p = get_local_size(1); }
// CHECK: store i32 3,
KERNEL k_in_callee(global int *p) { apart(p); }
