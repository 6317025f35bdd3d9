// RUN: lanes-clang %{amdgpu} -mcpu=gfx942 -fplugin-arg-lanes-late-immediates -S %s -o - | FileCheck %s
// RUN: lanes-clang %{amdgpu} -O0 -mcpu=gfx942 -fplugin-arg-lanes-late-immediates -c %s -o %t.o
// RUN: lanes-clang %{amdgpu} -mcpu=gfx942 -fplugin-arg-lanes-late-immediates -DWIDE -fsyntax-only -Xclang -verify %s

static float4 multiply(float a, float4 c, int block) { return __builtin_amdgcn_mfma_f32_4x4x1f32(a, a, c, 4, block, 0); }

// CHECK-LABEL: known:
// CHECK-NOT: branch
// CHECK: v_mfma{{.*}} cbsz:4 abid:9
// CHECK-NOT: branch
// CHECK: s_endpgm
kernel void known(global float4 *c, float a) { *c = multiply(a, *c, 9); }

// CHECK-LABEL: {{^}}unknown:
// CHECK-DAG: s_setprio 0
// CHECK-DAG: s_setprio 3
// CHECK-DAG: s_trap
kernel void unknown(int priority) { __builtin_amdgcn_s_setprio(priority); }

#ifdef WIDE
int wide(int x, int pattern) {
  return __builtin_amdgcn_ds_swizzle(x, pattern); // expected-error-re {{must be a constant integer: 0 to 65535{{$}}}}
}
#endif
