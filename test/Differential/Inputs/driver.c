// Runs each row of the section "cases" on seeded inputs, and prints a checksum
// of all that it may have changed: its result, memory, FFR and ZA.
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { Slot = 256, Slots = 16, Rounds = 12, MemoryBytes = 2048, ZaBytes = 64 * 64 };

struct Case {
  void *Code;
  const char *Name, *Kinds;
  long IsStreaming, UsesZa;
};
extern const struct Case __start_cases[] __attribute__((weak));
extern const struct Case __stop_cases[] __attribute__((weak));

// Low enough for 32-bit base addresses.
static char *const Memory = (char *)0x10000000;
static _Alignas(16) char In[Slots * Slot], Out[Slot], Ffr[8], Za[ZaBytes];
static char Prepared[Rounds][128][Slots][Slot], Background[Rounds][ZaBytes];
static uint64_t State;
static sigjmp_buf Escape;

void invoke(char *In, char *Out, const struct Case *Row, char *Ffr, char *Za);
__asm__(".arch armv9-a+sme\n"
        ".macro each_za_row op\n"
        "  rdsvl x9, #1; mov w12, #0; mov x10, x21\n"
        "9: \\op za[w12, 0], [x10]; add x10, x10, x9; add w12, w12, #1\n"
        "  cmp w12, w9; b.ne 9b\n"
        ".endm\n"
        "invoke:\n"
        "  stp x29, x30, [sp, #-112]!; stp x19, x20, [sp, #16]; str x21, [sp, #32]\n"
        "  stp d8, d9, [sp, #48]; stp d10, d11, [sp, #64]\n"
        "  stp d12, d13, [sp, #80]; stp d14, d15, [sp, #96]\n"
        "  mov x19, x2; mov x20, x3; mov x21, x4; setffr\n"
        "  ldr x9, [x19, #32]; cbz x9, 1f; smstart za; each_za_row ldr\n"
        "1: ldr x9, [x19, #24]; cbz x9, 2f; smstart sm\n"
        "2: ldr x9, [x19]; blr x9\n"
        "  ldr x9, [x19, #32]; cbz x9, 3f; each_za_row str\n"
        "3: smstop; rdffr p0.b; str p0, [x20]\n"
        "  ldp d8, d9, [sp, #48]; ldp d10, d11, [sp, #64]\n"
        "  ldp d12, d13, [sp, #80]; ldp d14, d15, [sp, #96]\n"
        "  ldp x19, x20, [sp, #16]; ldr x21, [sp, #32]; ldp x29, x30, [sp], #112; ret\n"
        // Debian 12's libgcc predates this routine of the SME ABI.
        ".globl __arm_sme_state\n"
        "__arm_sme_state: mrs x0, svcr; orr x0, x0, #0xc000000000000000\n"
        "  mrs x1, tpidr2_el0; ret\n");

static uint64_t next(void) {
  State = State * 6364136223846793005u + 1442695040888963407u;
  return (State ^ State >> 29) * 0xbf58476d1ce4e5b9u >> 32 | State >> 32 << 32;
}

// Small numbers of either sign, and the ends of the signed range.
static uint64_t edgyInteger(int Bits) {
  uint64_t Sign = 1ull << (Bits - 1);
  uint64_t Choices[] = {0, -1, Sign, Sign - 1, next() % 4, next() % 70, -(next() % 70), next() % 20};
  return Choices[next() % 8];
}

// Mostly numbers near 1; in some rounds zeros, infinities, NaNs and subnormals too.
static uint64_t floatingPoint(int Bits, int FractionBits, int Round) {
  uint64_t Top = (1ull << (Bits - 1 - FractionBits)) - 1;
  uint64_t Exponent = Top / 2 - 3 + next() % 12;
  uint64_t Fraction = next() & ((1ull << FractionBits) - 1);
  if (Round % 3 == 1)
    Fraction &= 3ull << (FractionBits - 2);
  if (Round % 3 == 2 && next() % 2) {
    Exponent = next() % 2 ? Top : 0;
    Fraction *= next() % 2;
  }
  return next() % 2 << (Bits - 1) | Exponent << FractionBits | Fraction;
}

static void fill(char *To, char Kind, int Round) {
  for (char *End = To + Slot; To < End;) {
    uint64_t Value = next(), Middle = (uint64_t)Memory + MemoryBytes / 4;
    int Bytes = 8;
    switch (Kind) {
    case 'p': Value = Middle; break;
    case 't': Value = -1; break;
    case 'b': Value = Round == 0 ? -1 : Round == 1 ? 0 : Value; break;
    case '1': Value %= 2; break;
    case 'i': Bytes = 4, Value %= 64; break;
    case 'o': Value %= 8; break;
    case 'a': Bytes = 4, Value = Middle + Value % 64 * 8; break;
    case 'A': Value = Middle + Value % 64 * 8; break;
    case 'B': Bytes = 2, Value = floatingPoint(16, 7, Round); break;
    case 'H': Bytes = 2, Value = floatingPoint(16, 10, Round); break;
    case 'F': Bytes = 4, Value = floatingPoint(32, 23, Round); break;
    case 'D': Value = floatingPoint(64, 52, Round); break;
    case 'r':
      if (Round >= 4)
        Bytes = 1 << Round % 4, Value = edgyInteger(Bytes * 8);
    }
    memcpy(To, &Value, Bytes);
    To += Bytes;
  }
}

static uint64_t fold(uint64_t Sum, const char *From, int Bytes) {
  for (int Index = 0; Index < Bytes; Index += 8) {
    uint64_t Word;
    memcpy(&Word, From + Index, 8);
    Sum = (Sum ^ Sum >> 31 ^ Word) * 0x9e3779b97f4a7c15u;
  }
  return Sum;
}

static uint64_t run(const struct Case *Row) {
  uint64_t Sum = 0;
  int MemoryUsed = strpbrk(Row->Kinds, "paA") ? MemoryBytes : 0;
  int ZaUsed = Row->UsesZa ? ZaBytes : 0;
  for (int Round = 0; Round < Rounds; ++Round) {
    for (int Index = 0; Row->Kinds[Index]; ++Index)
      memcpy(In + Index * Slot, Prepared[Round][(int)Row->Kinds[Index]][Index], Slot);
    memcpy(Memory, Background[Round], MemoryUsed);
    memcpy(Za, Background[Round], ZaUsed);
    memset(Out, 0, Slot);
    invoke(In, Out, Row, Ffr, Za);
    Sum = fold(fold(fold(fold(Sum, Out, Slot), Ffr, 8), Memory, MemoryUsed), Za, ZaUsed);
  }
  return Sum;
}

static void escape(int Signal) { siglongjmp(Escape, Signal); }

int main(int Count, char **Arguments) {
  State = atoi(Arguments[1]);
  for (int Round = 0; Round < Rounds; ++Round) {
    for (const char *Kind = "ptb1ioaABHFDr"; *Kind; ++Kind)
      for (int Index = 0; Index < Slots; ++Index)
        fill(Prepared[Round][(int)*Kind][Index], *Kind, Round);
    for (int Offset = 0; Offset < ZaBytes; Offset += Slot)
      fill(Background[Round] + Offset, 'r', 0);
  }
  mmap(Memory, MemoryBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
  signal(SIGILL, escape);
  signal(SIGSEGV, escape);
  signal(SIGBUS, escape);
  for (const struct Case *volatile Row = __start_cases; Row != __stop_cases; ++Row) {
    int Signal = sigsetjmp(Escape, 1);
    if (Signal)
      printf("%s %s\n", Row->Name, Signal == SIGILL ? "illegal instruction" : "bad address");
    else
      printf("%s %016lx\n", Row->Name, run(Row));
  }
}
