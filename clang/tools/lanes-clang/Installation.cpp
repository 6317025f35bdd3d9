#include "Installation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace lanes {

const std::string &executablePath() {
  static const std::string Path =
      sys::fs::getMainExecutable("lanes-clang", nullptr);
  return Path;
}

std::string libraryFolder() {
  StringRef Prefix =
      sys::path::parent_path(sys::path::parent_path(executablePath()));
  return (Prefix + "/lib/lanes").str();
}

std::string headerFolder() { return libraryFolder() + "/include"; }
std::string pluginPath() { return libraryFolder() + "/Lanes.so"; }

} // namespace lanes
