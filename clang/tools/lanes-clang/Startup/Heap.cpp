// Puts the start of glibc's heap on huge pages, which spares a compilation most
// of its page faults. glibc's own switch for that is read only from the
// environment.

#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#ifdef __GLIBC__

static constexpr size_t HugePage = 2 << 20;

/// It is only address space, but that may be limited too.
static size_t sizeToReserve() {
  rlim_t Size = 256 << 20;
  for (auto Resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit Limit; !getrlimit(Resource, &Limit))
      Size = std::min(Size, Limit.rlim_cur / 8);
  return llvm::alignDown(Size, HugePage);
}

/// Runs before LLVM's own constructors.
[[gnu::constructor(101)]] static void prepareHeap() {
  constexpr size_t MoreThanIsFree = 256 << 10;
  size_t Reserved = sizeToReserve();
  mallopt(M_MMAP_THRESHOLD, 16 * HugePage);
  mallopt(M_TRIM_THRESHOLD, -1);
  // The first block grows the heap, then fills it up to its first huge page.
  mallopt(M_TOP_PAD, int(Reserved + HugePage));
  static void *volatile Filler = std::malloc(MoreThanIsFree);
  mallopt(M_TOP_PAD, HugePage);
  if (!Filler)
    return;
  auto Start = reinterpret_cast<uintptr_t>(Filler);
  size_t Gap = llvm::alignTo(Start + (2 * MoreThanIsFree), HugePage) - Start;
  madvise(static_cast<char *>(Filler) + Gap, Reserved, MADV_HUGEPAGE);
  Filler = std::realloc(Filler, Gap);
}

#endif
