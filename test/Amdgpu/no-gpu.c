// Bitcode with no -mcpu may use what any GPU has. Machine code may not.
// DEFINE: %{any} = lanes-clang --target=amdgcn-amd-amdhsa -nogpulib -O2 %s
// RUN: %{any} -flto -c -o %t.bc && llc -mcpu=gfx900 %t.bc -o - | FileCheck %s
// RUN: not %{any} -c -o %t.o 2>&1 | FileCheck %s --check-prefix OBJECT
// RUN: not %{any} -DNOWHERE -emit-llvm -c -o %t.bc 2>&1 | FileCheck %s --check-prefix NOWHERE

// CHECK: ds_bpermute_b32
// CHECK: row_bcast:15
// OBJECT: error: '__builtin_amdgcn_ds_bpermute' needs -mcpu
int mix(int x) { return __builtin_amdgcn_mov_dpp(__builtin_amdgcn_ds_bpermute(x, x + 1), 0x142, 15, 15, 0); }

#ifdef NOWHERE
// NOWHERE: error: LLVM 22 cannot compile '__builtin_amdgcn_trig_preopf' for any GPU
float nowhere(float x) { return __builtin_amdgcn_trig_preopf(x, 1); }
#endif
