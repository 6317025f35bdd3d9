#include "Driver/Installation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace lanes {

const std::string &executablePath() {
  static const std::string Path =
      sys::fs::getMainExecutable("lanes-clang", nullptr);
  return Path;
}

static std::string inLibraryFolder(StringRef Name) {
  StringRef Prefix =
      sys::path::parent_path(sys::path::parent_path(executablePath()));
  return (Prefix + "/lib/lanes/" + Name).str();
}

std::string codeObjectLinkerPath() { return inLibraryFolder("lanes-lld"); }
std::string headerFolder() { return inLibraryFolder("include"); }
std::string pluginPath() { return inLibraryFolder("Lanes.so"); }

} // namespace lanes
