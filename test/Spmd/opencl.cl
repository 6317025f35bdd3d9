// On amdgcn a consecutive gather is one wide load, in each address space.
// DEFINE: %{amd} = lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -Werror -S %s -o -
// RUN: %{amd} -O2 -cl-std=CL1.2 | FileCheck %s
// RUN: %{amd} -O2 -cl-std=CL2.0 | FileCheck %s
// RUN: %{amd} -O2 -cl-std=CL3.0 | FileCheck %s
// RUN: %{amd} -O2 -cl-std=CLC++ | FileCheck %s
// RUN: %{amd} -O0 > %t

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include <lanes/spmd.h>

#define LANE (int4)(0, 1, 2, 3)
#define ID ((int)__builtin_amdgcn_workitem_id_x())

// CHECK-LABEL: {{^}}consecutive:
// CHECK-NOT: {{(global|flat)_load}}
// CHECK: global_load_dwordx4
// CHECK-NOT: {{(global|flat)_load}}
// CHECK: global_store_dwordx4
// CHECK-NEXT: s_endpgm
kernel void consecutive(global const float *in, global float *out) {
  float4 v = lanes_gather(in, 4 * ID + LANE, (int4)-1, (float4)0);
  lanes_scatter(out, 4 * ID + LANE, v * v, (int4)-1);
}

// CHECK-LABEL: {{^}}spaces:
// CHECK-DAG: ds_read
// CHECK-DAG: global_load_ushort
// CHECK-DAG: ds_write_b16
// CHECK: s_endpgm
kernel void spaces(constant half *table, local half *tile, local uint4 *keys) {
  half own[4] = {1, 2, 3, 4};
  half4 v = lanes_load(own, (short4)-1, (half4)0);
  v = lanes_gather(table, keys[ID], keys[ID] < 9, v);
  lanes_scatter(tile, keys[ID], v, v > 0);
}

// CHECK-LABEL: {{^}}others:
// CHECK: s_getreg_b32 s{{[0-9]+}}, hwreg(HW_REG_MODE, 4, 4)
// CHECK: s_setreg{{.*}} hwreg(HW_REG_MODE, 4, 4)
// CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s
kernel void others(global char3 *bytes, global ulong16 *addresses, global double16 *out) {
  uint state = lanes_set_ftz();
  lanes_prefetch(bytes, LANES_READ, 1);
  lanes_assert(lanes_any(*bytes > (char3)0));
  *bytes = lanes_avg_up(bytes[1], lanes_clz(bytes[2]));
  *out = lanes_gather(*addresses, *out > 0, *out);
  lanes_restore_ftz(state);
}
