// Preprocessed source has the builtins and the code of its original.

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{job} = --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -Werror %s
// RUN: lanes-clang %{job} -cl-std=CL2.0 -save-temps -o kernel.hsaco
// RUN: FileCheck %s < preprocessed.s
// RUN: lanes-clang %{job} -cl-std=CL3.0 -save-temps -S -o - | FileCheck %s
// RUN: lanes-clang %{job} -cl-std=clc++2021 -save-temps -S -o - | FileCheck %s
// RUN: clang-22 --config=%{build}/share/lanes/lanes-opencl.cfg %{job} -cl-std=CL2.0 \
// RUN:   -save-temps -S -o - | FileCheck %s

// CHECK-NOT: s_swappc
// CHECK: v_floor_f64
// CHECK-NOT: s_swappc
kernel void k(global double *p, global float4 *q) {
  double whole;
  p[get_sub_group_id()] = fract(*p, &whole) + whole;
  barrier(CLK_GLOBAL_MEM_FENCE);
  q[get_global_id(0)] = tanh(*q) * M_PI_F;
}
