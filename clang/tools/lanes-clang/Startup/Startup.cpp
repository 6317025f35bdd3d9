#include "Startup/Startup.h"
#include "lanes/Wrap.h"
#include "llvm/Support/CommandLine.h"
#include <array>

using namespace llvm;

namespace lanes {

LANES_WRAP("_ZN4llvm2cl6Option11addArgumentEv", addOption, queueOption,
           void(cl::Option *));
LANES_WRAP("_ZN4llvm2cl23ParseCommandLineOptionsEiPKPKcNS_9StringRefEPNS_11raw_"
           "ostreamEPNS_3vfs10FileSystemES2_b",
           parseOptions, addAndParseOptions,
           decltype(cl::ParseCommandLineOptions));

// Thousands of options enter a table by name, which only -mllvm reads.
static constinit std::array<cl::Option *, 4096> Queue = {};
static constinit size_t Queued = 0;
static constinit bool IsQueueing = true;

void queueOption(cl::Option *Option) {
  if (IsQueueing && Queued < Queue.size())
    Queue[Queued++] = Option;
  else
    addOption(Option);
}

bool addAndParseOptions(int Argc, const char *const *Argv, StringRef Overview,
                        raw_ostream *Errors, vfs::FileSystem *Files,
                        const char *Variable, bool NeedsDoubleDash) {
  for (LatePart Part :
       {LatePart::AMDGPU, LatePart::X86, LatePart::VectorLibraries})
    constructGlobals(Part);
  if (std::exchange(IsQueueing, false))
    for (cl::Option *Option : ArrayRef(Queue).take_front(Queued))
      addOption(Option);
  return parseOptions(Argc, Argv, Overview, Errors, Files, Variable,
                      NeedsDoubleDash);
}

// Layout.ld keeps these constructors from running at start.
using Constructor = void (*)();
extern const Constructor AMDGPUStart[] asm("lanes_amdgpu_start"),
    X86Start[] asm("lanes_x86_start"),
    VecLibStart[] asm("lanes_veclib_start"), LateEnd[] asm("lanes_late_end");

void constructGlobals(LatePart Which) {
  static constexpr const Constructor *Starts[] = {AMDGPUStart, X86Start,
                                                  VecLibStart, LateEnd};
  static constinit std::array<bool, std::size(Starts)> IsConstructed = {};
  auto Index = size_t(Which);
  if (!std::exchange(IsConstructed[Index], true))
    for (Constructor Construct : ArrayRef(Starts[Index], Starts[Index + 1]))
      Construct();
}

// No global is destroyed at exit; main flushes the output itself.
LANES_WRAP("__cxa_atexit", addDestructor, skipDestructor,
           int(void (*)(void *), void *, void *));
int skipDestructor(void (*)(void *), void *, void *) { return 0; }

} // namespace lanes
