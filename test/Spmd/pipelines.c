// Whether or not the rewriting runs, what is left is ordinary IR that works.
// RUN: lanes-clang -O0 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=MASKED
// RUN: lanes-clang -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=MASKED
// DEFINE: %{rewritten} = -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not=llvm.lanes \
// DEFINE:   --implicit-check-not='call {{.*}}masked'
// RUN: lanes-clang -O1 %{rewritten}
// RUN: lanes-clang -Oz %{rewritten}
// RUN: lanes-clang -O2 -flto %{rewritten}
// RUN: lanes-clang -O2 -flto=thin %{rewritten}
// RUN: %{plugin} -O2 %{rewritten}
// RUN: lanes-clang -O2 -mllvm -opt-bisect-limit=9 %s -o %t 2> %t.log && %t
// RUN: rm -rf %t.dir && mkdir %t.dir && cd %t.dir
// RUN: lanes-clang -O2 -save-temps %s -o %t && %t
// RUN: lanes-clang -O2 -g -c %s -o %t.o && llvm-nm -j %t.o | grep -v "^[.$]" \
// RUN:   | FileCheck %s --check-prefix=SYMBOLS

// SYMBOLS-NOT: {{.}}
// SYMBOLS: {{^}}main
// SYMBOLS-NEXT: third
// SYMBOLS-NEXT: unoptimised
// SYMBOLS-NOT: {{.}}

#include <lanes/spmd.h>

typedef int Ints __attribute__((ext_vector_type(4)));

// MASKED: call <4 x i32> @llvm.masked.gather
// CHECK-LABEL: @third(
// CHECK: load {{.*}}i32
int third(int *p, int i) {
  return lanes_gather(p, (Ints){i, i + 1, i + 2, i + 3}, (Ints)-1, (Ints)0).z;
}

__attribute__((optnone, noinline)) int unoptimised(int *p, Ints index) {
  return lanes_gather(p, index, (Ints)-1, index).x;
}

int main(void) {
  int numbers[5];
  for (int i = 0; i < 5; ++i)
    numbers[i] = i * i;
  return third(numbers, 1) != 9 || unoptimised(numbers, 4) != 16;
}
