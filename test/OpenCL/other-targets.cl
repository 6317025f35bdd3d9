// SPIR and SPIR-V keep every call; a CPU keeps those that need a runtime or a library.

// RUN: lanes-clang --target=spir -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,KEPT
// RUN: lanes-clang --target=spirv64 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,KEPT
// RUN: lanes-clang --target=x86_64-linux-gnu -Werror -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,LOWERED
// RUN: lanes-clang %{arm} -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,LOWERED
// RUN: lanes-clang --target=amdgcn-mesa-mesa3d -mcpu=gfx900 -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,LOWERED

// KEPT: call {{.*}} @_Z4fabsDv16_f
// LOWERED: call {{.*}} @llvm.fabs.v16f32
// CHECK: call {{.*}} @_Z12get_local_idj
// CHECK: call {{.*}} @_Z3sinf
// CHECK-NOT: dontcall
void f(global float16 *p) {
  p[0] = fabs(p[1]);
  size_t i = get_local_id(0);
  p[i].x = sin(p[2].x);
}
