// Builtins that a precompiled header calls are lowered and linked like any other.

// DEFINE: %{gpu} = lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -cl-std=CL2.0 -O1
// RUN: %{gpu} -c -Xclang -emit-pch %s -o %t.pch
// RUN: %{gpu} -include-pch %t.pch -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not=@_Z

#ifndef HEADER
#define HEADER
static float early(float x) { return floor(x) + exp(x) + get_local_id(1); }
#else
// CHECK-DAG: @llvm.floor.f32
// CHECK-DAG: @llvm.amdgcn.workitem.id.y
float late(float x) { return early(x) + floor(2 * x); }
#endif
