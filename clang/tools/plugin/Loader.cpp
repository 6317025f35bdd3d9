// Lanes.so, which loads the extension once it knows that Clang's version fits.
// It names no symbol of Clang's: a missing one would stop it from saying why.

#include "clang/Basic/Version.inc"
#include "llvm/Config/llvm-config.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

/// The analyser takes every plugin for one of its own, and warns without this.
[[gnu::visibility("default")]] extern const char AnalyzerVersion[] asm(
    "clang_analyzerAPIVersionString") = CLANG_VERSION_STRING;

/// Says so if this is not the release that Lanes was built with. False if it is
/// of another series.
static bool checkVersion() {
  // LLVM has had this function since version 16.
  auto *GetVersion =
      reinterpret_cast<void (*)(unsigned *, unsigned *, unsigned *)>(
          dlsym(RTLD_DEFAULT, "LLVMGetVersion"));
  unsigned Major = 0, Minor = 0, Patch = 0;
  if (GetVersion)
    GetVersion(&Major, &Minor, &Patch);
  if (Major != LLVM_VERSION_MAJOR || Minor != LLVM_VERSION_MINOR) {
    std::fprintf(
        stderr,
        "error: the Lanes plugin needs Clang %d.%d, and this is another "
        "version; use clang-%d or lanes-clang\n",
        LLVM_VERSION_MAJOR, LLVM_VERSION_MINOR, LLVM_VERSION_MAJOR);
    return false;
  }
  if (Patch != LLVM_VERSION_PATCH)
    std::fprintf(stderr,
                 "warning: the Lanes plugin was built with Clang %s, but this "
                 "is version %u.%u.%u; rebuild Lanes\n",
                 LLVM_VERSION_STRING, Major, Minor, Patch);
  return true;
}

[[gnu::constructor]] static void loadExtension() {
  if (!checkVersion())
    std::_Exit(1);
  if (!dlopen("$ORIGIN/LanesExtension.so", RTLD_LAZY)) {
    std::fprintf(stderr, "error: cannot load the Lanes plugin: %s\n",
                 dlerror());
    std::_Exit(1);
  }
}
