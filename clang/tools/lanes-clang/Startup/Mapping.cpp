// Tells the kernel which parts of the program every compilation touches, to
// spare it a page fault for each few pages of them.

#include <cstdint>
#include <sys/mman.h>

// Tuning moves main to the head of the hot code, and mends pointers in data.
extern char Main[] asm("main");
static constinit char *volatile HotCode = Main;

// Layout.ld defines these.
extern char HotDataStart[] asm("lanes_hot_data_start");
extern char HotDataEnd[] asm("lanes_hot_data_end");
extern char Tables[] asm("lanes_tables_start");
extern char Globals[] asm("lanes_globals_start");

static void mapProgram() {
  constexpr uintptr_t HugePage = 2 << 20;
  // What the training runs fills about seven, and a small job needs the first
  // four.
  char *Code = HotCode - (reinterpret_cast<uintptr_t>(HotCode) % HugePage);
  madvise(Code, 7 * HugePage, MADV_HUGEPAGE);
  madvise(HotDataStart, HotDataEnd - HotDataStart, MADV_HUGEPAGE);
  madvise(Tables, HugePage, MADV_HUGEPAGE);
  madvise(Globals, HugePage, MADV_HUGEPAGE);
}

[[gnu::section(".preinit_array"), gnu::used]] static constinit auto *Early =
    mapProgram;
