// With no code object version, the builtins of OpenCL and of the GPU ask the program that links them.

// RUN: lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -S -emit-llvm %s -o - \
// RUN:   -Xclang -mcode-object-version=none | FileCheck %s

// CHECK-LABEL: @of_gpu(
// CHECK: load i32, ptr addrspace(4) @__oclc_ABI_version
// CHECK-DAG: getelementptr {{.*}}, i64 14
// CHECK-DAG: getelementptr {{.*}}, i64 6
// CHECK: select
ushort of_gpu(void) { return __builtin_amdgcn_workgroup_size_y(); }

// CHECK-LABEL: @of_opencl(
// CHECK: load i32, ptr addrspace(4) @__oclc_ABI_version
// CHECK-DAG: getelementptr {{.*}}, i64 14
// CHECK-DAG: getelementptr {{.*}}, i64 6
// CHECK: select
size_t of_opencl(void) { return get_local_size(1); }

// CHECK-LABEL: @offset(
// CHECK: load i32, ptr addrspace(4) @__oclc_ABI_version
// CHECK: select {{.*}}, i64 56, i64 16
size_t offset(void) { return get_global_offset(2); }

kernel void k(void) {}
