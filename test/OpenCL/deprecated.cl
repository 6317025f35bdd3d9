// RUN: lanes-clang --target=spir64 -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: clang-22 --target=spir64 -cl-no-stdinc -include %{build}/lib/lanes/include/opencl-c.h \
// RUN:   -fsyntax-only %s 2>&1 | FileCheck %s

// CHECK: warning: {{.*}} is deprecated: use intel_sub_group_avc_ime_ref_window_size
ushort2 f(void) { return intel_sub_group_ime_ref_window_size(0, 0); }
