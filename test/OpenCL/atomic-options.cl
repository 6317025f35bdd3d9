// An atomic has the metadata that stock Clang gives its own, under every option.

// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -cl-std=CL3.0 -nogpulib -O2 -S %s -o - \
// DEFINE:   -Xclang -cl-ext=+cl_ext_float_atomics,+__opencl_c_ext_fp32_global_atomic_add
// DEFINE: %{metadata} = grep -E '= (atomicrmw|cmpxchg)' | grep -Eo 'atomicrmw \w+|cmpxchg|![a-z][a-z.]+'
// RUN: for option in -fno-atomic-remote-memory -fatomic-remote-memory -fatomic-fine-grained-memory \
// RUN:     -fatomic-ignore-denormal-mode -munsafe-fp-atomics; do \
// RUN:   clang-22 %{gpu} -emit-llvm $option -DSTOCK | %{metadata} > %t.stock && \
// RUN:   lanes-clang %{gpu} -emit-llvm $option | %{metadata} | diff - %t.stock && \
// RUN:   %{plugin} %{gpu} -emit-llvm $option | %{metadata} | diff - %t.stock || exit; done

// RUN: lanes-clang %{gpu} | FileCheck %s

#ifdef STOCK
#define ATOMIC(name, ...) __opencl_atomic_##name(__VA_ARGS__)
#define OLD(name, p, x) __opencl_atomic_fetch_##name((global atomic_int *)p, x, RELAXED)
#else
#define ATOMIC(name, ...) atomic_##name##_explicit(__VA_ARGS__)
#define OLD(name, p, x) atomic_##name(p, x)
#endif
#define RELAXED memory_order_relaxed, memory_scope_device

// CHECK-LABEL: {{^}}old:
// CHECK-NOT: cmpswap
// CHECK: global_atomic_or_b32
// CHECK: global_atomic_min_i32
// CHECK: global_atomic_sub_u32
void old(global int *p, int x) {
  OLD(or, p, x);
  OLD(min, p, x);
  OLD(sub, p, x);
}

void recent(atomic_int *any, local atomic_uint *near, global atomic_float *real, int *expected) {
  ATOMIC(fetch_xor, any, 3, RELAXED);
  ATOMIC(fetch_max, near, 3, RELAXED);
  ATOMIC(fetch_add, real, 3.f, RELAXED);
  ATOMIC(exchange, any, *expected, memory_order_seq_cst, memory_scope_all_svm_devices);
  ATOMIC(compare_exchange_strong, any, expected, 3, memory_order_relaxed, RELAXED);
}
