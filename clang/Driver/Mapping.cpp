// Tells the kernel which parts of the program every compilation touches, to
// spare it a page fault for each few pages of them.

#include <cstdint>
#include <sys/mman.h>

// Tuning moves main to the head of the hot code, and mends pointers in data.
extern char Main[] asm("main");
static constinit char *volatile HotCode = Main;

// Startup.ld defines these.
extern char HotDataStart[] asm("lanes_hot_data_start");
extern char HotDataEnd[] asm("lanes_hot_data_end");
extern char ZeroedStart[] asm("__bss_start");
extern char ZeroedEnd[] asm("lanes_bss_end");

static void advise(char *Start, const char *End, int Advice) {
  Start -= reinterpret_cast<uintptr_t>(Start) % 4096;
  madvise(Start, End - Start, Advice);
}

static void mapProgram() {
  // What the small training files run comes first, and fills about this much.
  constexpr uintptr_t StartUpCode = 8 << 20;
  advise(HotCode, HotCode + StartUpCode, MADV_HUGEPAGE);
  advise(HotDataStart, HotDataEnd, MADV_HUGEPAGE);
  advise(ZeroedStart, ZeroedEnd, MADV_POPULATE_WRITE);
}

[[gnu::section(".preinit_array"), gnu::used]] static constinit auto *Early =
    mapProgram;
