// Runs each row of the section "cases" on seeded inputs, and prints a checksum
// of what the architecture defines: the result, the FFR, memory, and whether
// the call faults. It is the same program on every processor.
//
// usage: driver SEED VECTOR_BYTES MOST_ROUNDS [rounds]   The last word prints each round.
#include "inputs.h"
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { Slots = 17, Longest = 256, FfrOffset = 4 * Longest, ByFfr = Slots };

struct Case {
  void (*Code)(char **In, char *Out);
  // Each kind is a letter and the bytes of a lane, as fill() takes them.
  const char *Name, *Kinds, *ResultKind;
  short ResultBytes;
  // Only the lanes that this argument, or the FFR, has active are defined.
  char Governor, GovernedBytes;
  char UsesMemory, Stores, UsesFfr;
};
extern const struct Case __start_cases[] __attribute__((weak));
extern const struct Case __stop_cases[] __attribute__((weak));

static _Alignas(16) char Out[FfrOffset + Longest / 8], Background[PageBytes];
static char *In[Slots];
static int Seed, SlotBytes, MostRounds, ShowsRounds;
static sigjmp_buf Escape;

// The values of one argument in every round.
static char *pool(const char *Kind, int Slot) {
  static char *Pools[128][17][Slots];
  int Bytes = Kind[1] - 'a';
  char **Found = &Pools[(int)Kind[0]][Bytes][Slot];
  if (!*Found) {
    *Found = aligned_alloc(16, MostRounds * SlotBytes);
    State = ((uint64_t)Seed << 32) + (Kind[0] << 16) + (Bytes << 8) + Slot;
    for (int Round = 0; Round < MostRounds; ++Round)
      fill(*Found + Round * SlotBytes, SlotBytes, Kind[0], Bytes, Round);
  }
  return *Found;
}

static void forgetUndefinedLanes(const struct Case *Row) {
  const char *Active = Row->Governor == ByFfr ? Out + FfrOffset : In[(int)Row->Governor];
  for (int Byte = 0; Byte < Row->ResultBytes; Byte += Row->GovernedBytes)
    if (!(Active[Byte / 8] >> Byte % 8 & 1))
      for (int Within = 0; Within < Row->GovernedBytes; ++Within)
        Out[Byte + Within] = 0;
}

#define UNIFY_NANS(Type, Infinity)                                             \
  for (Type *Lane = (Type *)Out; (char *)Lane < Out + Row->ResultBytes; ++Lane)\
    if ((Type)(*Lane << 1) > (Type)(Infinity << 1))                            \
      *Lane = -1

static void forgetWhichNaN(const struct Case *Row) {
  int Bytes = Row->ResultKind[1] - 'a';
  if (Row->ResultKind[0] == 'B') {
    UNIFY_NANS(uint16_t, 0x7f80u);
  } else if (Row->ResultKind[0] == 'F' && Bytes == 2) {
    UNIFY_NANS(uint16_t, 0x7c00u);
  } else if (Row->ResultKind[0] == 'F' && Bytes == 4) {
    UNIFY_NANS(uint32_t, 0x7f800000u);
  } else if (Row->ResultKind[0] == 'F') {
    UNIFY_NANS(uint64_t, 0x7ff0000000000000u);
  }
}

static uint64_t fold(uint64_t Sum, const char *From, int Bytes) {
  for (int Index = 0; Index < Bytes; Index += 8)
    Sum = (Sum ^ Sum >> 31 ^ *(const uint64_t *)(From + Index)) * 0x9e3779b97f4a7c15u + 1;
  return Sum;
}

static void show(const char *From, int Bytes) {
  static char Text[2 * PageBytes + 2] = " ";
  for (int Index = 0; Index < 2 * Bytes; ++Index)
    Text[1 + Index] = "0123456789abcdef"[From[Index / 2] >> (Index % 2 ? 0 : 4) & 15];
  fwrite(Text, 1, 1 + 2 * Bytes, stdout);
}

// Whether it returns, where it may fault.
static int returns(const struct Case *Row) {
  if (Row->UsesMemory) {
    sigjmp_buf Outer;
    memcpy(Outer, Escape, sizeof Escape);
    int Signal = sigsetjmp(Escape, 0);
    if (!Signal)
      Row->Code(In, Out);
    memcpy(Escape, Outer, sizeof Escape);
    if (Signal && Signal != SIGSEGV)
      siglongjmp(Escape, Signal);
    return !Signal;
  }
  Row->Code(In, Out);
  return 1;
}

static uint64_t run(const struct Case *Row) {
  int Arguments = strlen(Row->Kinds) / 2, Rounds = Row->UsesMemory && MostRounds > 48 ? 48 : MostRounds;
  for (int Slot = 0; Slot < Arguments; ++Slot)
    In[Slot] = pool(Row->Kinds + 2 * Slot, Slot);
  memset(Out, 0, sizeof Out);
  memcpy(Memory, Background, PageBytes);
  uint64_t Sum = 0;
  for (int Round = 0; Round < Rounds; ++Round) {
    if (Row->Stores)
      memcpy(Memory, Background, PageBytes);
    int Returns = returns(Row);
    int Changed[] = {Row->ResultBytes, Row->UsesFfr * VectorBytes / 8, Row->Stores * PageBytes};
    const char *Places[] = {Out, Out + FfrOffset, Memory};
    if (Row->GovernedBytes)
      forgetUndefinedLanes(Row);
    forgetWhichNaN(Row);
    Sum = Sum * 3 + Returns;
    for (int Index = 0; Index < 3; ++Index)
      Sum = fold(Sum, Places[Index], Returns * Changed[Index]);
    if (ShowsRounds) {
      printf("%s %s", Row->Name, Returns ? "returns" : "faults");
      for (int Index = 0; Index < 3; ++Index)
        show(Places[Index], Returns * Changed[Index]);
      for (int Slot = 0; Slot < Arguments; ++Slot)
        show(In[Slot], SlotBytes);
      puts("");
    }
    for (int Slot = 0; Slot < Arguments; ++Slot)
      In[Slot] += SlotBytes;
  }
  return Sum;
}

static void escape(int Signal) { siglongjmp(Escape, Signal); }

int main(int Count, char **Arguments) {
  State = Seed = atoi(Arguments[1]);
  VectorBytes = atoi(Arguments[2]);
  ShowsRounds = Count > 4;
  SlotBytes = 4 * VectorBytes;
  MostRounds = VectorBytes == 16 ? 1024 : VectorBytes <= 64 ? 256 : 96;
  if (MostRounds > atoi(Arguments[3]))
    MostRounds = atoi(Arguments[3]);
  fill(Background, PageBytes, 'r', 8, 0);
  mmap(Memory - PageBytes, 3 * PageBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
  if (mprotect(Memory, PageBytes, PROT_READ | PROT_WRITE))
    return perror("mprotect"), 1;
  struct sigaction Handler = {.sa_handler = escape, .sa_flags = SA_NODEFER};
  int Signals[] = {SIGILL, SIGSEGV, SIGBUS, SIGFPE, SIGTRAP};
  for (int Index = 0; Index < 5; ++Index)
    sigaction(Signals[Index], &Handler, 0);
  for (const struct Case *volatile Row = __start_cases; Row != __stop_cases; ++Row) {
    int Signal = sigsetjmp(Escape, 0);
    if (Signal) {
      printf("%s %s\n", Row->Name, Signal == SIGILL ? "illegal instruction" : "crash");
    } else {
      unsigned long long Sum = run(Row);
      if (!ShowsRounds)
        printf("%s %016llx\n", Row->Name, Sum);
    }
  }
}
