// lanes-lld: LLD for AMDGPU code objects, linked statically. The installed one
// takes longer to load than a kernel takes to compile.

#include "lanes/Version.h"
#include "lld/Common/Driver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/InitLLVM.h"

LLD_HAS_DRIVER(elf)

/// Stands in for the registration of every other back end.
extern "C" void lanesSkipTarget() {}

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  llvm::SmallVector<const char *> Arguments(Argv, Argv + Argc);
  if (llvm::is_contained(Arguments, llvm::StringRef("--version")))
    lanes::printVersion(llvm::outs());
  return !lld::elf::link(Arguments, llvm::outs(), llvm::errs(),
                         /*exitEarly=*/true, /*disableOutput=*/false);
}
