// Pointers in every address space, metadata and code object versions give stock's optimised IR.
// DEFINE: %{flags} =
// DEFINE: %{ir} = %{amdgpu} -mcpu=gfx942 %{flags} -S -emit-llvm %s -o
// DEFINE: %{bodies} = sed -E '/^(declare|attributes|;|$)/d; s/ #[0-9]+//'
// DEFINE: %{compare} = lanes-clang %{ir} %t.ours && clang-22 %{ir} %t.stock && \
// DEFINE:   diff <(%{bodies} %t.ours) <(%{bodies} %t.stock)
// RUN: %{compare}
// REDEFINE: %{flags} = -cl-std=CL1.2 -mcode-object-version=4
// RUN: %{compare}
// REDEFINE: %{flags} = -Xclang -mcode-object-version=none -cl-fast-relaxed-math
// RUN: %{compare}
// RUN: FileCheck %s < %t.ours

// CHECK:      Function Attrs: convergent
// CHECK-NEXT: define {{.*}} @sizes(
kernel void sizes(global uint *out) {
  out[0] = __builtin_amdgcn_workgroup_size_y();
  out[1] = __builtin_amdgcn_grid_size_z();
  out[2] = __builtin_amdgcn_workitem_id_x();
  out[3] = *(constant uint *)__builtin_amdgcn_dispatch_ptr();
  out[4] = __builtin_amdgcn_readfirstlane(out[5]);
}

void atomics(global uint *g, local uint *l, volatile global ulong *v, local float *f) {
  __builtin_amdgcn_atomic_inc32(g, 7, __ATOMIC_SEQ_CST, "");
  __builtin_amdgcn_atomic_dec32(l, 7, __ATOMIC_CONSUME, "workgroup");
  __builtin_amdgcn_atomic_inc64(v, 7, __ATOMIC_RELEASE, "agent-one-as");
  __builtin_amdgcn_ds_faddf(f, 1, __ATOMIC_ACQ_REL, __MEMORY_SCOPE_WVFRNT, true);
  __builtin_amdgcn_ds_fminf(f, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_CLUSTR, false);
  __builtin_amdgcn_global_atomic_fadd_f32((global float *)g, 2);
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront", "local", "global", "local");
}

float pointers(global float *g, constant float *c, local float *l, float x) {
  bool scaled;
  x = __builtin_amdgcn_div_scalef(x, __builtin_amdgcn_rcpf(x), true, &scaled);
  __builtin_amdgcn_load_to_lds((global void *)g, (local void *)l, 4, 0, 0);
  return x + scaled +
         __builtin_amdgcn_raw_buffer_load_b32(
             __builtin_amdgcn_make_buffer_rsrc((constant void *)c, 0, 64, 0), 0, 0, 0);
}

kernel void registers(void) { __builtin_amdgcn_s_setreg(1, 3); }
