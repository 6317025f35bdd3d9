// LLVM's libraries may expect Polly to be linked in. lanes-clang hands the jobs
// that ask for it to stock Clang, so it has nothing to register.

#include "llvm/Plugins/PassPlugin.h"

llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder &) {}};
}
