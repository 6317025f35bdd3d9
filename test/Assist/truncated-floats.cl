// DEFINE: %{check} = --target=amdgcn-amd-amdhsa -nogpulib -mcpu=gfx1100 -fsyntax-only %s
// RUN: lanes-clang %{check} -Werror -Xclang -verify
// RUN: %{plugin} %{check} -Werror -Xclang -verify
// RUN: lanes-clang %{check} -Wno-float-conversion 2>&1 | count 0

// expected-warning@+2 {{'__builtin_amdgcn_ds_bpermute' takes 'int', so this 'float' loses its fraction}}
// expected-note@+1 {{did you mean '__builtin_bit_cast(int, ...)'?}}
int shuffled(float x, int lane) { return __builtin_amdgcn_ds_bpermute(lane * 4, x); }
// expected-warning@+1 {{this 'double'}} expected-note@+1 {{integers of the same size}}
int wide(double x) { return __builtin_amdgcn_readfirstlane(x); }

int bits(float x) { return __builtin_amdgcn_readlane(__builtin_bit_cast(int, x), (int)x); }
uint zero(uint x) { return __builtin_amdgcn_permlane16(0.0f, x, 0, 0, false, false); }
float any_type(float x) { return __builtin_amdgcn_mov_dpp(x, 0x101, 15, 15, true); }
