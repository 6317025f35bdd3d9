// The host's sanitizers and valgrind see exactly the bytes of the active lanes.
// DEFINE: %{make} = %{lanes} %{for}=armv9-a %{bits}=256 -gdwarf-4 %s
// DEFINE: %{finds} = ./a.out && for fault in load store gather neon; do \
// DEFINE:   not ./a.out $fault 2>&1 | FileCheck %s -DFAULT=$fault --check-prefix ADDRESS || exit 1; done
// RUN: export ASAN_OPTIONS=detect_leaks=0
// RUN: %{make} -fsanitize=address -O0 && %{finds}
// RUN: %{make} -fsanitize=address -O2 -march=native && %{finds}
// ADDRESS: heap-buffer-overflow
// ADDRESS: in [[FAULT]] {{.*}}sanitizers.c

// RUN: for level in -O0 -O2; do %{make} -fsanitize=memory $level && ./a.out && \
// RUN:   not ./a.out inactive 2>&1 | FileCheck %s --check-prefix MEMORY || exit 1; done
// MEMORY: use-of-uninitialized-value
// MEMORY: in {{.*}}sanitizers.c

// Lanes wrap and shift as the architecture says, which is no fault.
// RUN: %{make} -fsanitize=undefined,integer -fno-sanitize-recover=all && ./a.out
// RUN: not ./a.out scalar 2>&1 | FileCheck %s --check-prefix UNDEFINED
// UNDEFINED: sanitizers.c:{{.*}} signed integer overflow

// RUN: %{make} -O1 && valgrind -q --error-exitcode=9 ./a.out
// RUN: not valgrind -q --error-exitcode=9 ./a.out store 2>&1 | FileCheck %s --check-prefix VALGRIND
// VALGRIND: Invalid write of size
// VALGRIND-NEXT: store ({{.*}}sanitizers.c:
#include <arm_neon.h>
#include <arm_sve.h>
#include <stdlib.h>
#include <string.h>

enum { Count = 11 };
#define KERNEL __attribute__((noinline)) static int

KERNEL load(int32_t *From, int Length) {
  return svaddv(svptrue_b32(), svld1(svwhilelt_b32(8, Length), From + 8));
}
KERNEL store(int32_t *To, int Length) {
  for (int At = 0; At < Length; At += 8)
    svst1(svwhilelt_b32(At, Length), To + At, svindex_s32(At, 1));
  return 0;
}
KERNEL gather(int32_t *From, int Length) {
  svint32_t Places = svindex_s32(8, 1);
  svbool_t Active = svcmplt(svptrue_b32(), Places, Length);
  return svaddv(Active, svld1_gather_index(Active, From, Places));
}
KERNEL neon(uint8_t *From) { return vaddlv_u8(vld3_u8(From).val[2]); }
KERNEL inactive(int Active, int Read) {
  svint32_t Sums = svadd_x(svwhilelt_b32(0, Active), svdup_s32(INT32_MAX), 1);
  return svmaxv(svwhilelt_b32(0, Read), svlsl_x(svptrue_b32(), Sums, 0));
}
KERNEL firstFaulting(const char *Text) {
  for (int Length = 0;;) {
    svsetffr();
    svuint8_t Bytes = svldff1(svptrue_b8(), (const uint8_t *)Text + Length);
    svbool_t Loaded = svrdffr(), Ends = svcmpeq(Loaded, Bytes, 0);
    Length += svcntp_b8(Loaded, svbrkb_z(Loaded, Ends));
    if (svptest_any(Loaded, Ends))
      return Length;
  }
}

int main(int Words, char **Word) {
#define ASKS(Fault) (Words > 1 && !strcmp(Word[1], #Fault))
  int32_t *Block = malloc(Count * sizeof *Block);
  store(Block, Count + ASKS(store));
  char *Text = strdup("a");
  if (load(Block, Count + ASKS(load)) != 27 || gather(Block, Count + ASKS(gather)) != 27 ||
      neon((uint8_t *)(Block + Count) - 24 + ASKS(neon)) != 17 || firstFaulting(Text) != 1 ||
      inactive(3, 3 + ASKS(inactive)) - ASKS(scalar) != INT32_MIN)
    abort();
  free(Text), free(Block);
}
