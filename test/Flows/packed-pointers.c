// A load or store claims no more alignment than its argument has, and draws no
// warning that stock Clang does not give.
// RUN: clang-22 %{arm} -Wall -Wcast-align -Werror -Wno-address-of-packed-member -fsyntax-only %s
// RUN: %{cc} -Wall -Wcast-align -Werror -Wno-address-of-packed-member -S -emit-llvm %s -o - | FileCheck %s
// RUN: %{cc} -xc++ -Wall -Werror -Wno-address-of-packed-member -S -emit-llvm %s -o - | FileCheck %s
// RUN: %{cc} -O2 -mstrict-align -fsanitize=alignment -fsanitize-trap=all -w -c %s -o main.o
// RUN: %{link-and-run} main.o
#include <arm_neon.h>

struct __attribute__((packed)) Record {
  char tag;
  uint32_t words[4];
};
typedef uint32_t __attribute__((aligned(1))) LooseWord;

// CHECK-LABEL: define {{.*}}member
// CHECK: load <4 x i32>, ptr {{.*}}, align 1
uint32x4_t member(const struct Record *record) { return vld1q_u32(record->words); }

// CHECK-LABEL: define {{.*}}loose
// CHECK: store <4 x i32> {{.*}}, align 1
// CHECK: store i32 {{.*}}, align 1
void loose(LooseWord *to, uint32x4_t value) {
  vst1q_u32(to, value);
  vst1q_lane_u32(to + 1, value, 3);
}

int main(void) {
  static struct Record record __attribute__((aligned(16))) = {0, {1, 2, 3, 4}};
  loose(record.words, member(&record));
  return record.words[1] != 4;
}
