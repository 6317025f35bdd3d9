// Orders and scopes reach the instructions. Those known only at run time become the strongest.

// RUN: lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -cl-std=CL3.0 -S -emit-llvm -O1 %s \
// RUN:   -o - | FileCheck %s

// CHECK-LABEL: @old(
// CHECK: atomicrmw umin ptr addrspace(1) {{.*}} syncscope("agent") monotonic
// CHECK: atomicrmw add ptr addrspace(3) {{.*}} i64 1 syncscope("workgroup") monotonic
void old(global uint *g, local long *l) {
  atomic_min(g, 5u);
  atom_inc(l);
}

// CHECK-LABEL: @stated(
// CHECK: atomicrmw max {{.*}} syncscope("agent") seq_cst
// CHECK: load atomic {{.*}} syncscope("agent") acquire
// CHECK: store atomic {{.*}} syncscope("wavefront") release
// CHECK: cmpxchg {{.*}} syncscope("workgroup") acq_rel monotonic
// CHECK: atomicrmw xchg {{.*}} i32 4 seq_cst
void stated(global atomic_int *p, int *expected, memory_order order, memory_scope scope) {
  atomic_fetch_max(p, 1);
  int x = atomic_load_explicit(p, memory_order_acquire);
  atomic_store_explicit(p, x, memory_order_release, memory_scope_sub_group);
  atomic_compare_exchange_strong_explicit(p, expected, 3, memory_order_acq_rel,
                                          memory_order_relaxed, memory_scope_work_group);
  *expected = atomic_exchange_explicit(p, 4, order, scope);
}

// CHECK-LABEL: @meet(
// CHECK-NEXT: fence syncscope("workgroup") release
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier()
// CHECK-NEXT: fence syncscope("workgroup") acquire
void meet(void) { barrier(CLK_GLOBAL_MEM_FENCE); }

// CHECK-LABEL: @fences(
// CHECK: fence syncscope("workgroup") acquire
// CHECK: fence syncscope("workgroup") release
// CHECK: fence syncscope("workgroup") acq_rel
// CHECK: fence syncscope("agent") release
void fences(global volatile int *p) {
  read_mem_fence(CLK_GLOBAL_MEM_FENCE);
  *p = 1;
  write_mem_fence(CLK_GLOBAL_MEM_FENCE);
  *p = 2;
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  *p = 3;
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_device);
}

// Local memory's scope is the work-group, whatever is asked.
// CHECK-LABEL: @scoped(
// CHECK-COUNT-6: fence syncscope("workgroup")
// CHECK-COUNT-2: fence syncscope("agent")
void scoped(global volatile int *p, cl_mem_fence_flags flags, memory_scope scope) {
  work_group_barrier(CLK_LOCAL_MEM_FENCE, scope);
  *p = 1;
  work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_device);
  *p = 2;
  work_group_barrier(flags, memory_scope_sub_group);
  *p = 3;
  work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_scope_device);
}

// CHECK-LABEL: @of_image(
// CHECK-NEXT: fence syncscope("workgroup") acq_rel
void of_image(void) {
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
}
