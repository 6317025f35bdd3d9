// Each vector operand of halves may hold _Float16 or __fp16, with no lax conversion.
// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -nogpulib -mcpu=gfx1250
// DEFINE: %{strict} = -flax-vector-conversions=none -Wvector-conversion -Wconversion -O2 -S %s -o -
// RUN: for language in c c++; do \
// RUN:   lanes-clang %{gpu} -x $language %{strict} -Xclang -verify | FileCheck %s && \
// RUN:   lanes-clang %{gpu} -x $language -Wvector-conversion -fsyntax-only -Xclang -verify %s && \
// RUN:   lanes-clang %{gpu} -x $language -DLAX -fsyntax-only -Xclang -verify %s || exit; done
// RUN: %{plugin} %{gpu} %{strict} | FileCheck %s
// RUN: lanes-clang %{gpu} -mcpu=gfx1201 %{strict} -Xclang -verify | FileCheck %s --check-prefix=GFX12
// expected-no-diagnostics

#define VECTOR(T, N) T __attribute__((ext_vector_type(N)))
typedef VECTOR(_Float16, 2) New2;
typedef VECTOR(_Float16, 8) New8;
typedef VECTOR(_Float16, 16) New16;
typedef VECTOR(__fp16, 8) Old8;
typedef VECTOR(__fp16, 16) Old16;
typedef VECTOR(unsigned, 2) Words2;
typedef VECTOR(int, 4) Words4;
typedef VECTOR(int, 8) Words8;

#ifdef __gfx1201__
// GFX12-COUNT-2: v_swmmac_f16_16x16x32_f16
void sparse(New8 a, New16 b, New8 *c, Old8 *d) {
  *c = __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32(a, b, *c, 0);
  *d = __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32(a, b, *d, 1);
}
#else
#define PRODUCT(a, b, c) __builtin_amdgcn_wmma_f16_16x16x32_f16(0, a, 0, b, 0, c, 0, 0)

// CHECK: v_wmma_f16_16x16x32_f16
New8 newer(New16 a, New16 b, New8 c) { return PRODUCT(a, b, c); }
// CHECK: v_wmma_f16_16x16x32_f16
Old8 older(Old16 a, Old16 b, Old8 c) { return PRODUCT(a, b, c); }
// The result has the type of the sum.
// CHECK: v_wmma_f16_16x16x32_f16
New8 mixed(New16 a, Old16 b, New8 c) { return PRODUCT(a, b, c); }
// CHECK: v_wmma_f16_16x16x64_fp8_fp8
New8 of_bytes(Words8 a, New8 c) { return __builtin_amdgcn_wmma_f16_16x16x64_fp8_fp8(a, a, 0, c, 0, 0); }

// CHECK: v_cvt_pk_fp8_f16
short narrow(New2 x) { return __builtin_amdgcn_cvt_pk_fp8_f16(x); }
// CHECK: v_cvt_pk_f16_fp8
New2 widen(short x) { return __builtin_amdgcn_cvt_pk_f16_fp8(x); }
// CHECK: v_cvt_sr_pk_f16_f32
New2 pack(float x, int seed) { return __builtin_amdgcn_cvt_sr_pk_f16_f32(x, x, seed); }
// CHECK: v_cvt_scalef32_pk8_fp8_f16
Words2 narrow_block(New8 x) { return __builtin_amdgcn_cvt_scalef32_pk8_fp8_f16(x, 2); }
// CHECK: v_cvt_scale_pk8_f16_fp8
New8 widen_block(Words2 x) { return __builtin_amdgcn_cvt_scale_pk8_f16_fp8(x, 1, 0); }

// What stock Clang converts is not ambiguous.
#ifdef LAX
Words4 all_words(Words8 a, Words4 c) { return PRODUCT(a, a, c); }
Old8 some_words(Words8 a, New16 b, Old8 c) { return PRODUCT(a, b, c); }
Words2 block_of_words(Words4 x) { return __builtin_amdgcn_cvt_scalef32_pk8_fp8_f16(x, 2); }
Old8 older_result(Words2 x) { return __builtin_amdgcn_cvt_scale_pk8_f16_fp8(x, 1, 0); }
#endif
#endif
