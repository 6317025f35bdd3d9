// Uses each SME support routine, and prints what came of it.

#include <arm_sme.h>
#include <stdio.h>
#include <string.h>

#define SME __attribute__((target("sme"), noinline))

static unsigned char rows[256][256];

SME static void fill(int seed) __arm_out("za") {
  for (unsigned row = 0; row < svcntsb(); ++row) {
    for (unsigned column = 0; column < svcntsb(); ++column)
      rows[row][column] = seed + row * 7 + column;
    svldr_za(row, rows[row]);
  }
}

SME static int holds(int seed) __arm_in("za") {
  for (unsigned row = 0; row < svcntsb(); ++row)
    svstr_za(row, rows[row]);
  int same = 1;
  for (unsigned row = 0; row < svcntsb(); ++row)
    for (unsigned column = 0; column < svcntsb(); ++column)
      same &= rows[row][column] == (unsigned char)(seed + row * 7 + column);
  return same;
}

__arm_new("za") SME static void overwrite(void) { fill(99); }
static void nothing(void) {}
static void disable(void) { __arm_za_disable(); }

static void (*volatile callee)(void);
static void call(void) { callee(); }
__attribute__((noinline)) static void call_agnostic(void) __arm_agnostic("sme_za_state") {
  callee();
}

__arm_new("za") SME static int survives(void (*between)(void), int agnostic) {
  fill(5);
  callee = between;
  agnostic ? call_agnostic() : call();
  return holds(5);
}

// Whether x2 to x13 come back as they were. Gives x0 too.
#define PRESERVES(routine, result)                                                                 \
  ({                                                                                               \
    unsigned long changed;                                                                         \
    __asm__ volatile(".irp n, 2,3,4,5,6,7,8,9,10,11,12,13; mov x\\n, \\n; .endr\n"                 \
                     "bl " #routine "; mov %1, x0; mov %0, 0\n"                                    \
                     ".irp n, 2,3,4,5,6,7,8,9,10,11,12,13; cmp x\\n, \\n; cinc %0, %0, ne; .endr"  \
                     : "=r"(changed), "=r"(result)::"x0", "x1", "x2", "x3", "x4", "x5", "x6",      \
                       "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17",   \
                       "x30", "cc", "memory");                                                     \
    !changed;                                                                                      \
  })

// Every small size, at every overlap.
static int strings_agree(void) {
  unsigned char ours[128], theirs[128];
  int same = 1;
  for (int size = 0; size < 50; ++size)
    for (int to = 0; to < 40; ++to) {
      for (int i = 0; i < 128; ++i)
        ours[i] = theirs[i] = i + 100;
      same &= __arm_sc_memmove(ours + to, ours + 20, size) == ours + to;
      memmove(theirs + to, theirs + 20, size);
      same &= __arm_sc_memchr(ours, to + 356, size) == memchr(ours, to + 356, size);
      same &= !memcmp(ours, theirs, 128);
      same &= __arm_sc_memcpy(ours + 70, ours + 1, size) == ours + 70;
      memcpy(theirs + 70, theirs + 1, size);
      same &= __arm_sc_memset(ours + to, -size, size) == ours + to;
      memset(theirs + to, -size, size);
      same &= !memcmp(ours, theirs, 128);
    }
  return same;
}

int main(void) {
  unsigned long state, granules, ignored;
  int kept = PRESERVES(__arm_sme_state, state) & PRESERVES(__arm_get_current_vg, granules) &
             PRESERVES(__arm_tpidr2_save, ignored) & PRESERVES(__arm_za_disable, ignored) &
             PRESERVES(__arm_sme_state_size, ignored);
  callee = nothing;
  call_agnostic();
  printf("sme %d, state %lx, granules %lu, registers %d, strings %d\n", __arm_has_sme(), state,
         granules, kept, strings_agree());
  for (int agnostic = 0; agnostic < 2 && __arm_has_sme(); ++agnostic)
    printf("survives %d %d %d\n", survives(nothing, agnostic), survives(overwrite, agnostic),
           survives(disable, agnostic));
}
