// Image operations need no flag beyond -mcpu, and take their operands in LLVM's order.
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1100 -S %s -o - | FileCheck %s
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1100 -S -emit-llvm -fno-discard-value-names %s -o - | FileCheck %s --check-prefix=IR

typedef _Float16 halves __attribute__((ext_vector_type(4)));

// A descriptor in constant memory goes straight into scalar registers.
// CHECK-LABEL: {{^}}from_memory:
// CHECK:       s_load_b256
// CHECK-NOT:   v_readfirstlane
// CHECK:       image_gather4_lz {{.*}} dmask:0x1 dim:SQ_RSRC_IMG_2D{{$}}
kernel void from_memory(global float4 *out, constant int8 *descriptor, int4 sampler, float x) {
  __amdgpu_texture_t texture = __builtin_amdgcn_make_texture(descriptor);
  *out = __builtin_amdgcn_image_gather4_lz_2d_v4f32_f32(1, x, x, texture, sampler, false, 0, 0);
}

// CHECK-LABEL: {{^}}half_texels:
// CHECK:       image_gather4_lz {{.*}} d16
halves half_texels(__amdgpu_texture_t texture, int4 sampler, float x) {
  return __builtin_amdgcn_image_gather4_lz_2d_v4f16_f32(1, x, x, texture, sampler, false, 0, 0);
}

// IR: @llvm.amdgcn.image.sample.c.b.cl.o.2darray.{{.*}}(i32 15, i32 %offset, float %bias, float %depth, float %s, float %t, float %slice, float %clamp, <8 x i32> %{{.*}}, <4 x i32> %sampler, i1 true, i32 0, i32 2)
float4 every_modifier(int offset, float bias, float depth, float s, float t, float slice,
                      float clamp, __amdgpu_texture_t texture, int4 sampler) {
  return __builtin_amdgcn_image_sample_c_b_cl_o_2darray_v4f32_f32(
      15, offset, bias, depth, s, t, slice, clamp, texture, sampler, true, 0, 2);
}

// IR: @llvm.amdgcn.image.atomic.cmpswap.2d.{{.*}}(i32 %data, i32 %expected, i16 %s, i16 %t,
int swap(int data, int expected, short s, short t, __amdgpu_texture_t texture) {
  return __builtin_amdgcn_image_atomic_cmpswap_2d_i32_i16(data, expected, s, t, texture, 0, 0);
}
