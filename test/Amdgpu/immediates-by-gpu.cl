// The values of an immediate follow the GPU of the function that makes the call.
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1100 -fsyntax-only -Xclang -verify %s

// No GPU has this one, so the function need not even be emitted.
static inline int nowhere(int x) {
  return __builtin_amdgcn_mov_dpp(x, 0x144, 15, 15, false); // expected-error {{336 to 351 or 352 to 367, not 324}}
}

__attribute__((target("arch=gfx900"))) int on_gfx9(int x) {
  return __builtin_amdgcn_mov_dpp(x, 0x144, 15, 15, false); // expected-error {{322 to 323, not 324}}
}

__attribute__((target("arch=gfx900"))) float interpolate(float i, uint channel) {
  return __builtin_amdgcn_interp_p1(i, channel, 0, 0); // expected-error {{('channel') of '__builtin_amdgcn_interp_p1' must be a constant integer: 0 to 3}}
}

__attribute__((target("arch=gfx950"))) float4 scaled(int8 a, float4 c, int scales) {
  return __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(a, a, c, 7, 0, 0, scales, 0, scales); // expected-error {{must be 0 to 4, not 7}}
}

void images(global float4 *out, __amdgpu_texture_t t, int4 s, float x, int i) {
  out[0] = __builtin_amdgcn_image_gather4_lz_2d_v4f32_f32(3, x, x, t, s, 0, 0, 0); // expected-error {{must be 1, 2, 4 or 8, not 3}}
  out[1] = __builtin_amdgcn_image_load_2d_f32_i32(15, i, i, t, 0, 0); // expected-error {{must be 0, 1, 2, 4 or 8, not 15}}
  out[2] = __builtin_amdgcn_image_load_2d_v4f32_i32(15, i, i, t, 0, 1 << 20); // expected-error {{('cachepolicy')}}
}
