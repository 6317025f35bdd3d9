// Lanes.so, which loads the extension once it knows that Clang's version fits.
// It names no symbol of Clang's: a missing one would stop it from saying why.

#include "llvm/Config/llvm-config.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

static bool isLoadedByOurClang() {
  // LLVM has had this function since version 16.
  auto *GetVersion =
      reinterpret_cast<void (*)(unsigned *, unsigned *, unsigned *)>(
          dlsym(RTLD_DEFAULT, "LLVMGetVersion"));
  unsigned Major = 0, Minor = 0;
  if (GetVersion)
    GetVersion(&Major, &Minor, nullptr);
  return Major == LLVM_VERSION_MAJOR && Minor == LLVM_VERSION_MINOR;
}

[[gnu::constructor]] static void loadExtension() {
  if (!isLoadedByOurClang())
    std::fprintf(
        stderr,
        "error: the Lanes plugin needs Clang %d.%d, and this is another "
        "version; use clang-%d or lanes-clang\n",
        LLVM_VERSION_MAJOR, LLVM_VERSION_MINOR, LLVM_VERSION_MAJOR);
  else if (!dlopen("$ORIGIN/LanesExtension.so", RTLD_LAZY))
    std::fprintf(stderr, "error: cannot load the Lanes plugin: %s\n",
                 dlerror());
  else
    return;
  std::_Exit(1);
}
