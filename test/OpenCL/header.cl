// opencl-c.h serves a Clang without Lanes; with Lanes, its calls are still lowered.

// DEFINE: %{ours} = -I %{build}/lib/lanes/include -cl-no-stdinc -Xclang -finclude-default-header
// RUN: clang-22 --target=spir64 -cl-std=CL3.0 -Xclang -cl-ext=-all %{ours} -Wall -Wextra -Werror \
// RUN:   -S -emit-llvm %s -o - -MD -MF %t.d | FileCheck %s --check-prefix=CALL
// RUN: FileCheck %s --check-prefix=FILES < %t.d
// RUN: clang-22 --target=spir -cl-std=CL1.0 %{ours} -Werror -Dx=1 -Dp=2 -fsyntax-only %s
// RUN: lanes-clang --target=spir64 -cl-std=CL3.0 -Xclang -cl-ext=-all -cl-no-stdinc \
// RUN:   -Xclang -finclude-default-header -S -emit-llvm %s -o - | FileCheck %s --check-prefix=CALL
// RUN: lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx900 -cl-no-stdinc -include opencl-c.h \
// RUN:   -S -emit-llvm %s -o - | FileCheck %s --check-prefix=LOWERED
// RUN: not lanes-clang --target=spir64 -cl-no-stdinc -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NONE

// FILES: lanes/include/opencl-c.h
// FILES: lanes/include/opencl-c-base.h
// CALL: call {{.*}} @_Z13get_global_idj
// LOWERED: @llvm.amdgcn.workitem.id.x
// NONE: error: use of undeclared identifier 'get_global_id'
kernel void k(global int *out) { out[get_global_id(0)] = 7; }
