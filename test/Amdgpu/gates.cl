// A builtin that the function's GPU lacks is an error that names the GPUs which have it.
// RUN: split-file %s %t
// DEFINE: %{refuse} = not lanes-clang %{amdgpu} -c -o %t/out.o
// RUN: %{refuse} -mcpu=gfx90a %t/mfma.cl 2>&1 | FileCheck %t/mfma.cl
// RUN: %{refuse} -mcpu=gfx700 %t/half-image.cl 2>&1 | FileCheck %t/half-image.cl
// RUN: %{refuse} -mcpu=gfx1250 %t/waitcnt.cl 2>&1 | FileCheck %t/waitcnt.cl
// RUN: %{refuse} -mcpu=gfx1100 -mwavefrontsize64 %t/wmma.cl 2>&1 | FileCheck %t/wmma.cl
// RUN: %{refuse} -mcpu=gfx1100 %t/nowhere.cl 2>&1 | FileCheck %t/nowhere.cl
// RUN: %{refuse} -mcpu=gfx1100 %t/attribute.cl 2>&1 | FileCheck %t/attribute.cl --implicit-check-not=error:
// RUN: not ls %t/out.o

//--- mfma.cl
// CHECK: mfma.cl:[[@LINE+1]]:{{.*}} error: '__builtin_amdgcn_mfma_i32_16x16x32_i8' is not available on gfx90a; it is available on gfx942, gfx950{{$}}
int4 f(long a, int4 c) { return __builtin_amdgcn_mfma_i32_16x16x32_i8(a, a, c, 0, 0, 0); }

//--- half-image.cl
// CHECK: error: {{.*}} is not available on gfx700; it is available on gfx801 to gfx90c, gfx1010 to gfx1201{{$}}
void f(__amdgpu_texture_t t, int x) { __builtin_amdgcn_image_load_1d_v4f16_i32(15, x, t, 0, 0); }

//--- waitcnt.cl
// CHECK: error: {{.*}} is not available on gfx1250; it is available on gfx600 to gfx1201{{$}}
void f(void) { __builtin_amdgcn_s_waitcnt(0); }

//--- wmma.cl
// CHECK: error: {{.*}} needs wave32 (-mno-wavefrontsize64); it is available on gfx1100 to gfx1153{{$}}
float8 f(short16 a, float8 c) { return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(a, a, c); }

//--- nowhere.cl
// CHECK: error: LLVM 22 cannot compile '__builtin_amdgcn_trig_preopf' for any GPU
float f(float x) { return __builtin_amdgcn_trig_preopf(x, 1); }

//--- attribute.cl
__attribute__((target("dot1-insts"))) int by_feature(int x) { return __builtin_amdgcn_sdot4(x, x, x, 0); }
__attribute__((target("arch=gfx1030"))) int by_gpu(int x) { return __builtin_amdgcn_sdot4(x, x, x, 0); }
__attribute__((target("wavefrontsize64"))) bool by_wave(ulong m) { return __builtin_amdgcn_inverse_ballot_w64(m); }
static inline int unused(int x) { return __builtin_amdgcn_sdot4(x, x, x, 0); }
// CHECK: attribute.cl:[[@LINE+1]]:{{.*}} error: '__builtin_amdgcn_sdot4' is not available on gfx1100
int plain(int x) { return __builtin_amdgcn_sdot4(x, x, x, 0); }
