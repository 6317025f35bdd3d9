// Memory for a short process that makes millions of small objects.
//
// Small objects come from free lists, and the rest from malloc. Both use huge
// pages, which spares a small compilation most of its page faults. Unlike a
// general allocator, this has nothing to set up.

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MathExtras.h"
#include <atomic>
#include <malloc.h>
#include <new>
#include <sys/mman.h>
#include <unistd.h>

namespace {

constexpr size_t Granule = __STDCPP_DEFAULT_NEW_ALIGNMENT__;
constexpr size_t LargestSmall = 512;
/// A chunk holds the size of its objects, then the objects.
constexpr size_t ChunkSize = 4096;
constexpr size_t HugePage = 2 << 20;

struct FreeObject {
  FreeObject *Next;
};

/// These fit in the huge page of the globals, and a small job needs no more.
alignas(ChunkSize) constinit char FirstChunks[1 << 20] = {};
constinit char *Pool = nullptr;
constinit size_t PoolSize = 0;
constinit std::atomic<size_t> PoolUsed = 0;
constinit thread_local FreeObject *FreeLists[(LargestSmall / Granule) + 1] = {};

} // namespace

static char *useHugePages(void *Start, size_t Size) {
  char *Aligned = static_cast<char *>(Start) +
                  (-reinterpret_cast<uintptr_t>(Start) % HugePage);
  madvise(Aligned, Size - HugePage, MADV_HUGEPAGE);
  return Aligned;
}

/// Runs before LLVM's own constructors.
[[gnu::constructor(101)]] static void reserveMemory() {
  // Only address space: under a limit on that, malloc serves everything.
  constexpr size_t Reserved = size_t(16) << 30, HeapStep = 256 << 20;
  void *Space = mmap(nullptr, Reserved, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (Space == MAP_FAILED)
    return;
  Pool = useHugePages(Space, Reserved);
  PoolSize = Reserved - HugePage;

  mallopt(M_TOP_PAD, HeapStep);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  // This grows the heap by one step, and skips to the first huge page in it.
  char *Top = static_cast<char *>(sbrk(0)) - mallinfo2().keepcost;
  size_t Skipped =
      llvm::alignTo(uintptr_t(Top) + HugePage, HugePage) - uintptr_t(Top);
  if (void *Filler = malloc(Skipped - ChunkSize))
    useHugePages(static_cast<char *>(Filler) + Skipped - ChunkSize, HeapStep);
}

static void *orFail(void *Memory) {
  if (!Memory)
    llvm::report_bad_alloc_error("Allocation failed");
  return Memory;
}

[[gnu::noinline]] static void *takeChunk(size_t Granules) {
  size_t Offset = PoolUsed.fetch_add(ChunkSize, std::memory_order_relaxed);
  size_t Size = Granules * Granule;
  if (Offset >= sizeof FirstChunks + PoolSize)
    return orFail(malloc(Size));
  char *Chunk = Offset < sizeof FirstChunks
                    ? FirstChunks + Offset
                    : Pool + (Offset - sizeof FirstChunks);
  *reinterpret_cast<size_t *>(Chunk) = Size;
  char *First = Chunk + Granule;
  for (size_t Index = ((ChunkSize - Granule) / Size) - 1; Index; --Index)
    FreeLists[Granules] =
        new (First + (Index * Size)) FreeObject{FreeLists[Granules]};
  return First;
}

static void *allocate(size_t Size) {
  if (Size - 1 >= LargestSmall)
    return orFail(malloc(Size));
  size_t Granules = llvm::divideCeil(Size, Granule);
  FreeObject *Object = FreeLists[Granules];
  if (!Object)
    return takeChunk(Granules);
  FreeLists[Granules] = Object->Next;
  return Object;
}

static void *allocate(size_t Size, std::align_val_t Alignment) {
  return size_t(Alignment) <= Granule
             ? allocate(Size)
             : orFail(memalign(size_t(Alignment), Size));
}

/// Callers' sizes are not trusted: LLVM frees objects with trailing parts by
/// the size of their class.
static void release(void *Memory) {
  auto Address = uintptr_t(Memory);
  if (Address - uintptr_t(Pool) >= PoolSize &&
      Address - uintptr_t(FirstChunks) >= sizeof FirstChunks)
    return free(Memory);
  size_t Size =
      *reinterpret_cast<size_t *>(llvm::alignDown(Address, ChunkSize));
  FreeObject *&List = FreeLists[Size / Granule];
  List = new (Memory) FreeObject{List};
}

// The forms for arrays call these.
void *operator new(size_t Size) { return allocate(Size); }
void *operator new(size_t Size, const std::nothrow_t &) noexcept {
  return allocate(Size);
}
void *operator new(size_t Size, std::align_val_t Alignment) {
  return allocate(Size, Alignment);
}
void *operator new(size_t Size, std::align_val_t Alignment,
                   const std::nothrow_t &) noexcept {
  return allocate(Size, Alignment);
}
void operator delete(void *Memory) noexcept { release(Memory); }
void operator delete(void *Memory, size_t) noexcept { release(Memory); }
void operator delete(void *Memory, std::align_val_t) noexcept {
  release(Memory);
}
void operator delete(void *Memory, size_t, std::align_val_t) noexcept {
  release(Memory);
}
