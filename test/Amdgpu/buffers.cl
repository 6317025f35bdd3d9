// Format, typed, structured and scalar buffer operations.
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1100 -S %s -o - | FileCheck %s

// CHECK-LABEL: {{^}}formatted:
// CHECK:       buffer_load_format_xyzw {{.*}} offen
float4 formatted(__amdgpu_buffer_rsrc_t buffer, int offset) {
  return __builtin_amdgcn_raw_buffer_load_format_v4f32(buffer, offset, 0, 0);
}

// CHECK-LABEL: {{^}}typed:
// CHECK:       tbuffer_store_format_xy {{.*}} format:[BUF_FMT_32_FLOAT] idxen offset:8 glc
void typed(__amdgpu_buffer_rsrc_t buffer, int index, float2 data) {
  __builtin_amdgcn_struct_tbuffer_store_v2f32(data, buffer, index, 8, 0, 22, 1);
}

// CHECK-LABEL: {{^}}scalar:
// CHECK-DAG:   s_buffer_load_b32 {{.*}}, 0x10{{$}}
// CHECK-DAG:   s_buffer_load_b512 {{.*}}, 0x40{{$}}
kernel void scalar(global int *one, global float16 *many, __amdgpu_buffer_rsrc_t buffer) {
  *one = __builtin_amdgcn_s_buffer_load_i32(buffer, 16, 0);
  *many = __builtin_amdgcn_s_buffer_load_v16f32(buffer, 64, 0);
}
