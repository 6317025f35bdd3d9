// lanes_assert traps, lanes_assume informs the optimiser, and lanes_is_constant
// answers after inlining.
// RUN: lanes-clang -O0 %s -o %t && %t && not --crash %t 1 && not --crash %t 1 2
// RUN: lanes-clang -O2 %s -o %t && %t && not --crash %t 1 && not --crash %t 1 2
// RUN: not --crash %t 1 2 3
// RUN: lanes-clang -O2 -S -emit-llvm %s -o - | FileCheck %s

#include <lanes/spmd.h>

typedef int Ints __attribute__((ext_vector_type(4)));

// CHECK-LABEL: @assumed(
// CHECK: ret i32 1
int assumed(int x) {
  lanes_assume(x > 5);
  return x > 0;
}

static int is_constant(Ints x) { return lanes_is_constant(x); }

// CHECK-LABEL: @constants(
// CHECK: ret i32 5
int constants(int x) {
  return is_constant(7) | is_constant(x) << 1 | lanes_is_constant(2.5) << 2;
}

int main(int count, char **arguments) {
  Ints lane = {0, 1, 2, 3};
  lanes_assert(count != 2);
  lanes_assert(lane != (count == 3 ? 2 : 9));
  lanes_assert(lane < 3, lane < (count == 4 ? 4 : 3));
}
