// Tells the kernel which parts of the program every compilation touches, to
// spare it a page fault for each few pages of them.

#include <cstdint>
#include <link.h>
#include <span>
#include <sys/mman.h>

// Tuning moves main to the head of the code that it lays out, in a segment of
// its own, and mends pointers in data.
extern char Main[] asm("main");
static constinit char *volatile HotCode = Main;

// Layout.ld defines these.
extern char HotDataStart[] asm("lanes_hot_data_start");
extern char HotDataEnd[] asm("lanes_hot_data_end");
extern char Tables[] asm("lanes_tables_start");
extern char Globals[] asm("lanes_globals_start");

static void mapProgram() {
  constexpr uintptr_t HugePage = 2 << 20;
  // A real file strays from the training's paths, so the cold parts count too.
  dl_iterate_phdr(
      [](dl_phdr_info *Program, size_t, void *Code) {
        auto *First = static_cast<char *>(Code);
        for (const auto &Part :
             std::span(Program->dlpi_phdr, Program->dlpi_phnum))
          if (uintptr_t Offset =
                  uintptr_t(First) - Program->dlpi_addr - Part.p_vaddr;
              Part.p_type == PT_LOAD && Offset < Part.p_memsz)
            madvise(First, Part.p_memsz - Offset, MADV_HUGEPAGE);
        return 1;
      },
      HotCode - (reinterpret_cast<uintptr_t>(HotCode) % HugePage));
  madvise(HotDataStart, HotDataEnd - HotDataStart, MADV_HUGEPAGE);
  madvise(Tables, HugePage, MADV_HUGEPAGE);
  madvise(Globals, HugePage, MADV_HUGEPAGE);
}

[[gnu::section(".preinit_array"), gnu::used]] static constinit auto *Early =
    mapProgram;
