// What only this GPU lacks is an error only where the call is live.
// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -nogpulib -Werror -mcpu=gfx1100 %s
// RUN: for level in -O0 -O1 -O3; do lanes-clang %{gpu} $level -S -o - | FileCheck %s --implicit-check-not=lanes.waiting || exit 1; done
// RUN: %{plugin} %{gpu} -O0 -g -c -o %t.o
// RUN: lanes-clang %{gpu} -O2 -Xclang -disable-llvm-passes -S -emit-llvm -o - | FileCheck %s --check-prefix IR --implicit-check-not=lanes.
// RUN: lanes-clang %{gpu} -mcpu=gfx942 -O2 -S -o - | FileCheck %s --check-prefix WAVE64
// RUN: rm -f %t.o && lanes-clang %{gpu} -O0 -DLIVE -c -o %t.o -Xclang -verify
// RUN: lanes-clang %{gpu} -O2 -DLIVE -c -o %t.o -Xclang -verify
// RUN: %{plugin} %{gpu} -O2 -DLIVE -flto -c -o %t.o -Xclang -verify
// RUN: not lanes-clang %{gpu} -O2 -DLIVE -c -o %t.o && not ls %t.o
// IR: define {{.*}} @reduce

typedef float Sums __attribute__((ext_vector_type(4)));
static int broadcast(int x) { return __builtin_amdgcn_mov_dpp(x, 0x143, 15, 15, 0); }
static unsigned wave_size(void) { return __builtin_amdgcn_wavefrontsize(); }
static inline int uncalled(int x) { return __builtin_amdgcn_mov_dpp(x, 0x142, 15, 15, 0); }

// CHECK: reduce:
// WAVE64: row_bcast:31
int reduce(int x) {
  unsigned wave = wave_size();
  if (wave > 32)
    x += broadcast(x);
  return x;
}

// CHECK: unused_result:
int unused_result(int x) {
  int wide = __builtin_amdgcn_mov_dpp(x, 0x142, 15, 15, 0);
  return wave_size() == 64 ? wide : x;
}

static Sums multiply(float a, Sums c, int wave) {
  if (wave > 32) {
    __builtin_amdgcn_s_dcache_wb();
    return __builtin_amdgcn_mfma_f32_4x4x1f32(a, a, c, 0, 0, 0);
  }
  return c;
}
// CHECK: by_parameter:
// WAVE64: v_mfma_f32_4x4x1
Sums by_parameter(float a, Sums c) { return multiply(a, c, wave_size()); }

#ifdef LIVE
static int helper(int x) {
  return __builtin_amdgcn_mov_dpp(x, 0x142, 15, 15, 0); // expected-error {{not 322}}
}
int live(int x) {
  if (x)
    __builtin_amdgcn_s_dcache_wb(); // expected-error {{is not available on gfx1100}}
  return wave_size() == 32 ? helper(x) : x;
}
#endif
