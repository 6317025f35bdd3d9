// The mean of the red channel of the four texels around each point, shifted by (1, 1).
//
//   lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -c amdgpu_gather.cl

kernel void mean_red(global float *out, global const float2 *points, constant int8 *descriptor,
                     int4 sampler) {
  uint i = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() +
           __builtin_amdgcn_workitem_id_x();
  __amdgpu_texture_t texture = __builtin_amdgcn_make_texture(descriptor);
  float4 red = __builtin_amdgcn_image_gather4_lz_o_2d_v4f32_f32(
      /*dmask=*/1, /*offset=*/0x0101, points[i].x, points[i].y, texture, sampler,
      /*unorm=*/false, /*texfail=*/0, /*cachepolicy=*/0);
  out[i] = (red.x + red.y + red.z + red.w) / 4;
}
