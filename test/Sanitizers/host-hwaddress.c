// In native builds and <lanes/spmd.h>, HWASan finds an active lane past a block, and no other.
// RUN: %{lanes} -fplugin-arg-lanes-arm=armv9-a -fplugin-arg-lanes-sve-bits=256 -O2 -march=native \
// RUN:   -fsanitize=hwaddress -fsanitize-hwaddress-experimental-aliasing %s
// RUN: export HWASAN_OPTIONS=symbolize=0:random_tags=0
// RUN: for way in store gather neon spmd-store spmd-scatter; do ./a.out $way 4 && \
// RUN:   not ./a.out $way 5 2>&1 | FileCheck %s || exit 1; done
// CHECK: HWAddressSanitizer: tag-mismatch
#include "Inputs/masked.h"
#include <sanitizer/hwasan_interface.h>
#include <stdlib.h>

int main(int Words, char **Word) {
  // Tags of its own leave nothing to chance.
  char *Block = __hwasan_tag_pointer(calloc(32, 1), 0);
  __hwasan_tag_memory(Block, 1, 16);
  __hwasan_tag_memory(Block + 16, 2, 16);
  volatile int Sum = touch(Word[1], __hwasan_tag_pointer(Block, 1), atoi(Word[2]));
}
