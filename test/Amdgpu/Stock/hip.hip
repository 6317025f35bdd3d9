// HIP's device pass gives stock's code, and its host pass parses the same calls.
// DEFINE: %{hip} = -x hip -nogpulib -nogpuinc --offload-arch=gfx942 -fuse-cuid=none -O2 -S %s
// RUN: clang-22 %{hip} --cuda-device-only -o %t.stock
// RUN: lanes-clang %{hip} --cuda-device-only -o %t.ours && diff %t.stock %t.ours
// RUN: %{plugin} %{hip} --cuda-device-only -o %t.ours && diff %t.stock %t.ours
// RUN: lanes-clang %{hip} --cuda-host-only -DNEW_NAMES -o - | FileCheck %s --implicit-check-not=amdgcn
// RUN: not lanes-clang %{hip} --cuda-host-only -DFROM_HOST -o %t 2>&1 | FileCheck %s --check-prefix=HOST

#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))

__shared__ float tile;
constexpr const char *Scope = "workgroup";

template <int Control, class T> __device__ T rotate(T x) {
  return __builtin_amdgcn_update_dpp(x, x, Control, 15, 15, false);
}

template <class T> __device__ T count(T *counter) {
  return __builtin_amdgcn_atomic_inc32(counter, 9, __ATOMIC_RELAXED, Scope);
}

__device__ void generic_pointers(float *p, unsigned *u, double *d, short *s) {
  p[0] = __builtin_amdgcn_ds_faddf(&tile, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP, false);
  p[1] = __builtin_amdgcn_ds_fmaxf((__attribute__((address_space(3))) float *)p, 1, 0, 0, false);
  p[2] = __builtin_amdgcn_global_atomic_fadd_f32(p, 1);
  p[3] = __builtin_amdgcn_is_shared(u);
  __builtin_amdgcn_global_load_lds(p, &tile, 4, 0, 0);
  u[1] = count(u) + [&] { return __builtin_amdgcn_atomic_dec32(u, 1, __ATOMIC_SEQ_CST, ""); }();
  u[2] = __builtin_amdgcn_update_dpp(0, u[2], 0x111, 15, 15, true);
  *d = rotate<0x121>(*d);
  *s = rotate<0x122>(*s);
}

#ifdef NEW_NAMES
__device__ float sample(const void *descriptor) {
  return __builtin_amdgcn_image_load_1d_f32_i32(1, 0, __builtin_amdgcn_make_texture(descriptor), 0, 0);
}
#endif

// CHECK: on_the_host
void on_the_host() {
#ifdef FROM_HOST
  // HOST: error: {{.*}}__builtin_amdgcn_s_barrier
  __builtin_amdgcn_s_barrier();
#endif
}
