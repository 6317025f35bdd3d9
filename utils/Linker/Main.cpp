// lanes-lld: LLD for AMDGPU code objects, linked statically. The installed one
// takes longer to load than a kernel takes to compile.

#include "lld/Common/Driver.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/InitLLVM.h"

LLD_HAS_DRIVER(elf)

/// Stands in for the registration of every other back end.
extern "C" void lanesSkipTarget() {}

// Debian's LTO expects Polly to be linked in.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder &) {}};
}

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  llvm::SmallVector<const char *> Arguments(Argv, Argv + Argc);
  return !lld::elf::link(Arguments, llvm::outs(), llvm::errs(),
                         /*exitEarly=*/true, /*disableOutput=*/false);
}
