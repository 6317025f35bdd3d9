// The aids serve OpenCL C, whose builtins need no header.

// DEFINE: %{cc} = lanes-clang --target=amdgcn-amd-amdhsa -nogpulib -fsyntax-only %s
// RUN: not %{cc} -fno-caret-diagnostics 2>&1 | FileCheck %s --implicit-check-not=note:
// RUN: %{cc} -Xclang -code-completion-at=%s:23:32 | FileCheck %s --check-prefix=COMPLETE

// CHECK: error: no matching function for call to 'clamp'
// CHECK: note: candidate 'float4 clamp(float4 {{.*}})': argument 3 is 'int2', not 'float4'
// CHECK-COUNT-2: note: candidate
// CHECK: note: 'lanes show clamp' lists all
void unlike(float4 A, int2 B) { clamp(A, A, B); }

// CHECK: error: call to 'max' is ambiguous
// CHECK-COUNT-3: note: candidate
// CHECK: note: 'lanes show max' lists all
void ambiguous(int A, float B) { max(A, B); }

// CHECK: did you mean 'get_global_id'?
// CHECK: did you mean 'normalize'?
// CHECK: did you mean '__builtin_amdgcn_s_barrier'?
// COMPLETE: COMPLETION: get_global_offset : {{.*}}get_global_offset(<#uint
// COMPLETE: COMPLETION: get_global_size :
void misspelt(float4 A) { get_gobal_id(0); normalise(A); __builtin_amdgcn_s_barier(); }
