// Where no instruction reaches every lane of the wave, wave_shuffle asks each in turn.
// DEFINE: %{asm} = lanes-clang %{amdgpu} -S %s -o -
// RUN: %{asm} -mcpu=gfx700 | FileCheck %s --check-prefix=LOOP --implicit-check-not=ds_bpermute
// RUN: %{asm} -mcpu=gfx1010 -mwavefrontsize64 -O0 | FileCheck %s --check-prefix=LOOP
// RUN: %{asm} -mcpu=gfx1030 -mwavefrontsize64 | FileCheck %s --check-prefix=LOOP --implicit-check-not=ds_bpermute
// RUN: %{asm} -mcpu=gfx1030 | FileCheck %s
// RUN: %{asm} -mcpu=gfx1100 -mwavefrontsize64 | FileCheck %s --check-prefixes=HALVES,CHECK
// RUN: %{asm} -mcpu=gfx1201 -mwavefrontsize64 | FileCheck %s

// LOOP: v_readlane_b32
// HALVES: v_permlane64_b32
// CHECK: ds_bpermute_b32
int shuffle(int x, int lane) { return __builtin_amdgcn_wave_shuffle(x, lane); }
