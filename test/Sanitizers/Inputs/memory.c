// The judge of MSan. Debian has no run-time library of it for AArch64, so this mock maps the
// shadow and counts the reports. A byte must be uninitialised just where it depends on such a byte.

#include "driver.h"
#include <sys/mman.h>

#define SHADOW(Address) ((unsigned char *)((uintptr_t)(Address) ^ SHADOW_MASK))

__thread uint64_t __msan_param_tls[100], __msan_retval_tls[100];
static int Reports;
static unsigned char Demanded[Window];

void __msan_init(void) {}
void __msan_warning(void) { ++Reports; }
void __msan_unpoison(void *Start, size_t Size) { memset(SHADOW(Start), 0, Size); }
void __msan_check_mem_is_initialized(unsigned char *Start, size_t Size) {
  memset(Demanded + (Start - Memory), 1, Size);
}
void *__msan_memcpy(void *To, void *From, size_t Size) {
  memcpy(SHADOW(To), SHADOW(From), Size);
  return memcpy(To, From, Size);
}

static void mapShadowAround(void *Address) {
  enum { Reach = 1 << 21 };
  mmap(SHADOW(((uintptr_t)Address - Reach) & -4096), 2 * Reach, PROT_READ | PROT_WRITE,
       MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

void startJudge(void) {
  mapShadowAround(Memory);
  mapShadowAround(__builtin_frame_address(0));
}

// Which bytes of the source are uninitialised.
static int isUnwritten(int At, int Round) { return (At + Round) * 2654435761u >> 13 & 1; }

const char *judge(const struct Case *Case, int Round) {
  unsigned char *Source = Case->Writes ? Given.In : Memory;
  unsigned char *Target = Case->Writes ? Memory : Given.Out;
  int SourceSize = Case->Writes ? Registers : Window, TargetSize = Case->Writes ? Window : Registers;
  unsigned char Depends[Registers] = {0};
  // MSan takes what any atomic store writes for initialised.
  int Carries = !Case->HasState && !strstr(Case->Name, "vstl1");
  for (int Turn = 0; Turn < 2 && Carries; ++Turn) {
    prepare(Case, Memory);
    keepJudgedLanes(Case);
    // The first turn leaves Given.In inverted, and the second puts it back.
    for (int At = 0; At < SourceSize; ++At)
      Source[At] ^= -(isUnwritten(At, Round) && (Case->Writes || Turn));
    Case->Plain(&Given);
    for (int At = 0; At < TargetSize; ++At)
      Depends[At] ^= Target[At];
  }

  prepare(Case, Memory);
  memset(SHADOW(Target), 0, TargetSize);
  memset(SHADOW(Memory), 255, Window);
  memset(Demanded, 0, Window);
  for (int At = 0; At < SourceSize; ++At)
    SHADOW(Source)[At] = -isUnwritten(At, Round);
  for (int At = 0; At < sizeof Given.Lanes; At += Case->LaneSize)
    memset(SHADOW(Given.Lanes + At), -!isActive(Case, At), Case->LaneSize);
  Case->Checked(&Given);

  const char *Fault = Reports ? "draws a false report" : 0;
  for (int At = 0; At < TargetSize; ++At)
    if (!SHADOW(Target)[At] == (Depends[At] || (Case->Writes && !Touched[At])))
      Fault = "carries the wrong shadow";
  for (int At = 0; At < Window; ++At)
    if (Demanded[At] != (Case->HasState && !Case->Writes && Touched[At]))
      Fault = "demands that other bytes be initialised";
  memset(SHADOW(&Given), 0, sizeof Given);
  Reports = 0;
  return Fault;
}
