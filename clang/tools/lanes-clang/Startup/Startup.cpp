#include "Startup/Startup.h"
#include "lanes/Wrap.h"
#include "llvm/Support/CommandLine.h"
#include <array>
#include <cstdlib>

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

void registerOptions() {
  for (LatePart Part :
       {LatePart::AMDGPU, LatePart::Host, LatePart::VectorLibraries})
    constructGlobals(Part);
  if (std::exchange(IsQueueing, false))
    for (cl::Option *Option : ArrayRef(Queue).take_front(Queued))
      addOption(Option);
}

bool addAndParseOptions(int Argc, const char *const *Argv, StringRef Overview,
                        raw_ostream *Errors, vfs::FileSystem *Files,
                        const char *Variable, bool NeedsDoubleDash) {
  registerOptions();
  return parseOptions(Argc, Argv, Overview, Errors, Files, Variable,
                      NeedsDoubleDash);
}

// Layout.ld keeps these constructors from running at start.
using Constructor = void (*)();
extern const Constructor AMDGPUStart[] asm("lanes_amdgpu_start"),
    HostStart[] asm("lanes_host_start"),
    VecLibStart[] asm("lanes_veclib_start"), LateEnd[] asm("lanes_late_end");

void constructGlobals(LatePart Which) {
  static constexpr const Constructor *Starts[] = {AMDGPUStart, HostStart,
                                                  VecLibStart, LateEnd};
  static constinit std::array<bool, std::size(Starts)> IsConstructed = {};
  auto Index = size_t(Which);
  if (!std::exchange(IsConstructed[Index], true))
    for (Constructor Construct : ArrayRef(Starts[Index], Starts[Index + 1]))
      Construct();
}

// No global is destroyed at exit.
LANES_WRAP("__cxa_atexit", addDestructor, skipDestructor,
           int(void (*)(void *), void *, void *));
int skipDestructor(void (*)(void *), void *, void *) { return 0; }

void flushOutputAtExit() {
  addDestructor(
      [](void *) {
        outs().flush();
        if (std::error_code Code = outs().error()) {
          errs() << "error: cannot write the output: " << Code.message()
                 << '\n';
          std::_Exit(1);
        }
      },
      nullptr, nullptr);
}

} // namespace lanes
