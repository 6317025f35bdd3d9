// Finds by trial which bytes each case touches, and has the judge hold the sanitizer to them.

#include "driver.h"
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

extern const struct Case __start_cases[], __stop_cases[];

enum { SomeLanes, AllLanes, NoLanes, Rounds };
struct Operands Given;
unsigned char Memory[Window] __attribute__((aligned(1024))), Touched[Window];
static unsigned char FirstMemory[Window], FirstOut[Registers];
static uint64_t Seed, State;
static int Round;
static const char *volatile IfIllegal;

static unsigned draw(unsigned Limit) {
  State = State * 6364136223846793005 + 1442695040888963407;
  return (State >> 33) % Limit;
}

int isActive(const struct Case *Case, int Byte) {
  return Byte % Case->Granule == 0 && Given.Predicate[Byte / 8] >> Byte % 8 & 1;
}

static void choosePredicate(const struct Case *Case) {
  for (int At = 0; At < sizeof Given.Predicate; ++At)
    Given.Predicate[At] = Round == SomeLanes ? draw(256) : Round == AllLanes ? 255 : 0;
  if (Case->HasCounter && Round == AllLanes)
    memcpy(Given.Predicate, &(uint16_t){0x8001}, 2);
  // QEMU misreads the predicate of such a load if its first byte is empty.
  if (Case->Faults != Faulting && Round == SomeLanes)
    Given.Predicate[0] |= 1 << (8 - Case->Granule);
}

void prepare(const struct Case *Case, void *Start) {
  State = Seed + (Case - __start_cases) * Rounds + Round;
  memcpy(Memory, FirstMemory, Window);
  memset(Given.Out, 0, Registers);
  choosePredicate(Case);
  uintptr_t Centre = (uintptr_t)Start + Middle;
  Given.Base = (char *)Centre;
  Given.Number = (int)draw(4) - 1;
  if (Case->Addressing == Consecutive)
    return;

  // Each lane's top bit shows whether it is extended rightly.
  uint64_t Reach = Middle / Case->Scale, Least = 1ul << 31;
  if (Case->Addressing == SignedOffsets)
    Least = -(Reach / 2);
  else if (Case->Addressing == UnsignedOffsets)
    Given.Base = (char *)(Centre - Least * Case->Scale);
  else if (Case->Addressing == DisplacedBases)
    Given.Number = (Centre - Least) / Case->Scale;
  else
    Least = Centre;
  for (int At = 0; At < sizeof Given.Lanes; At += Case->LaneSize) {
    uint64_t Lane = isActive(Case, At) ? Least + draw(Reach) : 0x5555555555555555;
    memcpy(Given.Lanes + At, &Lane, Case->LaneSize);
  }
}

void keepJudgedLanes(const struct Case *Case) {
  if (Case->Faults == Faulting)
    return;
  int First = 0;
  while (First < 8 * sizeof Given.Predicate && !isActive(Case, First))
    ++First;
  memset(Given.Predicate, 0, sizeof Given.Predicate);
  if (Case->Faults == FirstFaulting && First < 8 * sizeof Given.Predicate)
    Given.Predicate[First / 8] = 1 << First % 8;
}

// A load has touched a byte if its result depends on it.
static void findRead(const struct Case *Case, int From, int Count) {
  for (int At = From; At < From + Count; ++At)
    Memory[At] ^= 255;
  Case->Plain(&Given);
  memcpy(Memory + From, FirstMemory + From, Count);
  if (!memcmp(Given.Out, FirstOut, Registers))
    return;
  if (Count == 1) {
    Touched[From] = 1;
    return;
  }
  findRead(Case, From, Count / 2);
  findRead(Case, From + Count / 2, Count - Count / 2);
}

static void findTouched(const struct Case *Case) {
  prepare(Case, Memory);
  keepJudgedLanes(Case);
  Case->Plain(&Given);
  for (int At = 0; At < Window; ++At)
    Touched[At] = Memory[At] != FirstMemory[At];
  memcpy(FirstOut, Given.Out, Registers);
  if (!Case->Writes)
    findRead(Case, 0, Window);
}

static int givesTheSame(const struct Case *Case) {
  unsigned char Left[Window];
  prepare(Case, Memory);
  Case->Plain(&Given);
  memcpy(FirstOut, Given.Out, Registers);
  memcpy(Left, Memory, Window);
  prepare(Case, Memory);
  Case->Checked(&Given);
  return !memcmp(FirstOut, Given.Out, Registers) && !memcmp(Left, Memory, Window);
}

static const char *verdict(const struct Case *Case) {
  for (Round = 0; Round < Rounds; ++Round) {
    findTouched(Case);
    if (Round == AllLanes && Case->Faults != NonFaulting && !memchr(Touched, 1, Window))
      return "touches nothing";
    // Only at some levels do these two become instructions of their own.
    if (!strstr(Case->Name, "vldap1") && !strstr(Case->Name, "vstl1"))
      IfIllegal = "has an illegal instruction under the sanitizer";
    if (!givesTheSame(Case))
      return "has another result under the sanitizer";
    const char *Fault = judge(Case, Round);
    if (Fault)
      return Fault;
  }
  return "ok";
}

static sigjmp_buf Next;
static void skip(int Signal) { siglongjmp(Next, 1); }

int main(int Words, char **Word) {
  State = Seed = strtoul(Word[1], 0, 10);
  // No byte of a register is also a byte of memory.
  for (int At = 0; At < Window; ++At)
    FirstMemory[At] = draw(256) & ~1;
  for (int At = 0; At < Registers; ++At)
    Given.In[At] = draw(256) | 1;
  startJudge();
  signal(SIGILL, skip);
  for (const struct Case *volatile Case = __start_cases; Case < __stop_cases; ++Case) {
    IfIllegal = "cannot run";
    if (sigsetjmp(Next, 1))
      printf("%s %s\n", Case->Name, IfIllegal);
    else
      printf("%s %s\n", Case->Name, verdict(Case));
    fflush(stdout);
  }
}
