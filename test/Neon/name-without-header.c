// Without the header, the name of an intrinsic is the user's.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

int vmulq_f32(int);
// CHECK: call i32 @vmulq_f32(i32 noundef 3)
int call(void) { return vmulq_f32(3); }
