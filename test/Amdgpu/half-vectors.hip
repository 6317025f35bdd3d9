// Builtins take vectors of _Float16 as well as of __fp16, and pointers to either.
// RUN: lanes-clang -x hip --offload-device-only --no-gpu-bundle-output -nogpuinc -nogpulib \
// RUN:   --offload-arch=gfx1201 -O2 -Werror -S %s -o - | FileCheck %s
// RUN: lanes-clang -x c --target=amdgcn-amd-amdhsa -nogpulib -mcpu=gfx1201 -O2 -Werror -S %s -o - | FileCheck %s

typedef _Float16 New8 __attribute__((ext_vector_type(8)));
typedef _Float16 New16 __attribute__((ext_vector_type(16)));
typedef __fp16 Old8 __attribute__((vector_size(16)));
#define STATED __attribute__((address_space(1)))
#ifdef __HIP__
#define DEVICE __attribute__((device, used))
#define GLOBAL
#define ANY Old8
#else
#define DEVICE
#define GLOBAL STATED
#define ANY void
#endif

// CHECK: global_load_tr_b128
// CHECK: v_swmmac_f16_16x16x32_f16
DEVICE void newer(GLOBAL New8 *p, New16 b, New8 *c) {
  New8 a = __builtin_amdgcn_global_load_tr_b128_v8f16(p);
  *c = __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32(a, b, *c, 0);
}

// CHECK-COUNT-3: global_load_tr_b128
DEVICE void others(GLOBAL Old8 *p, STATED ANY *q, STATED New8 *r, Old8 *out) {
  out[0] = __builtin_amdgcn_global_load_tr_b128_v8f16(p);
  out[1] = __builtin_amdgcn_global_load_tr_b128_v8f16(q);
  out[2] = __builtin_amdgcn_global_load_tr_b128_v8f16(r);
}
