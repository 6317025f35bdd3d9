// The judge of ASan and HWASan, on GCC's run-time libraries: an access may end at the edge of a
// block, and not one byte past it.

#include "driver.h"

static int Reports, ReportsOfWrites;
static void count(const char *Report) {
  ++Reports;
  ReportsOfWrites += !!strstr(Report, "WRITE of size");
}

#define OPTIONS "halt_on_error=0:symbolize=0:detect_leaks=0:malloc_context_size=0:print_summary=0"

#ifdef TAGS
enum { GivesText = 0 };
void __hwasan_set_error_report_callback(void (*)(const char *));
void __hwasan_tag_memory(void *, unsigned char, size_t);
const char *__hwasan_default_options(void) { return OPTIONS ":heap_history_size=1"; }
void startJudge(void) { __hwasan_set_error_report_callback(count); }
static void forbid(void *Start, size_t Size) { __hwasan_tag_memory(Start, 0x80, Size); }
#else
enum { GivesText = 1 };
void __asan_set_error_report_callback(void (*)(const char *));
void __asan_poison_memory_region(void *, size_t);
const char *__asan_default_options(void) { return OPTIONS ":suppress_equal_pcs=0:print_legend=0"; }
void startJudge(void) { __asan_set_error_report_callback(count); }
static void forbid(void *Start, size_t Size) { __asan_poison_memory_region(Start, Size); }
#endif

static char *blockOf(const struct Case *Case, int Size) {
  // The heap is out of the reach of 32-bit addresses.
  static char Low[2][Window] __attribute__((aligned(16)));
  if (Case->Addressing == Bases && Case->LaneSize == 4) {
    forbid(Low[1], Window);
    return Low[1] - Size;
  }
  // HWASan misses by chance where the next granule has the same tag, or the tag is a short size.
  int Lead = Size % 16 ? 0 : 8;
  char *Block;
  do
    Block = malloc(Lead + Size);
  while (((uintptr_t)Block >> 56) - 1 < 15);
  return Block + Lead;
}

static int reportsIn(const struct Case *Case, int Size) {
  prepare(Case, blockOf(Case, Size));
  Case->Checked(&Given);
  return Reports;
}

const char *judge(const struct Case *Case, int Round) {
  static const struct Case *Overran;
  int End = Window;
  while (End > 1 && !Touched[End - 1])
    --End;
  const char *Fault = reportsIn(Case, End) ? "is reported within its block" : 0;
  // Reports are slow, so one round has them.
  if (!Fault && Touched[End - 1] && Overran != Case) {
    Overran = Case;
    if (!reportsIn(Case, End - 1))
      Fault = "is not reported one byte past its block";
    else if (GivesText && ReportsOfWrites != Reports * Case->Writes)
      Fault = "is reported in the wrong direction";
  }
  Reports = ReportsOfWrites = 0;
  return Fault;
}
