// The sub-group extensions are advertised where they are lowered, unless -cl-ext refuses them.

// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -cl-std=CL2.0 -nogpulib %s
// DEFINE: %{count} = -E -dM | grep -Ec 'cl_khr_subgroup_\w+ 1$' | grep -x
// RUN: lanes-clang %{gpu} %{count} 8
// RUN: %{plugin} %{gpu} -cl-std=CL3.0 %{count} 8
// RUN: lanes-clang %{gpu} -Xclang -cl-ext=-cl_khr_subgroup_rotate %{count} 7
// RUN: lanes-clang %{gpu} -cl-std=CL1.2 -E -dM | not grep cl_khr_subgroup_
// RUN: lanes-clang %{gpu} --target=amdgcn-mesa-mesa3d -E -dM | not grep cl_khr_subgroup_

// RUN: lanes-clang %{gpu} -Werror -O2 -S -o - | FileCheck %s --implicit-check-not=s_swappc
// RUN: rm -rf %t && mkdir %t && lanes-clang %{gpu} -O2 -save-temps=obj -o %t/k.hsaco

// CHECK: ds_bpermute_b32
// CHECK-COUNT-4: v_add_nc_u32_dpp
kernel void k(global int *p) {
  size_t i = get_global_id(0);
  p[i] = sub_group_reduce_add(sub_group_shuffle_xor(p[i], 1) + sub_group_ballot(p[i] > 0).x);
}
