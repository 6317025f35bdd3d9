// The judge of TSan. No run-time library of it starts under QEMU, so this mock records the bytes
// that it is asked about.

#include "driver.h"

static unsigned char Seen[2][Window];

static void record(int Writes, const void *Start, size_t Size) {
  for (size_t At = (uintptr_t)Start - (uintptr_t)Memory; Size-- && At < Window; ++At)
    Seen[Writes][At] = 1;
}

void __tsan_init(void) {}
void __tsan_func_entry(void *Caller) {}
void __tsan_func_exit(void) {}
void __tsan_read_range(void *Start, size_t Size) { record(0, Start, Size); }
void __tsan_write_range(void *Start, size_t Size) { record(1, Start, Size); }
#define ALIGNED(Prefix, Size)                                                  \
  void Prefix##read##Size(void *Start) { record(0, Start, Size); }             \
  void Prefix##write##Size(void *Start) { record(1, Start, Size); }
#define SIZED(Size) ALIGNED(__tsan_, Size) ALIGNED(__tsan_unaligned_, Size)
SIZED(1) SIZED(2) SIZED(4) SIZED(8) SIZED(16)

void *__tsan_memcpy(void *To, void *From, size_t Size) {
  record(0, From, Size), record(1, To, Size);
  return memcpy(To, From, Size);
}
long __tsan_atomic64_load(long *From, int Order) { return record(0, From, 8), *From; }
void __tsan_atomic64_store(long *To, long Value, int Order) { record(1, To, 8), *To = Value; }

void startJudge(void) {}

const char *judge(const struct Case *Case, int Round) {
  memset(Seen, 0, sizeof Seen);
  prepare(Case, Memory);
  Case->Checked(&Given);
  if (memchr(Seen[!Case->Writes], 1, Window))
    return "is checked in the wrong direction";
  return memcmp(Seen[Case->Writes], Touched, Window) ? "is checked for other bytes" : 0;
}
