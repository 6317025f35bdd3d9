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

static std::string folderBeside(StringRef Program) {
  SmallString<128> Path =
      sys::path::parent_path(sys::path::parent_path(Program));
  sys::path::append(Path, "lib", "lanes");
  return std::string(Path);
}

std::string libraryFolder(StringRef Program) {
  std::string Real = folderBeside(executablePath());
  std::string Spelt = folderBeside(Program);
  return Spelt == Real || sys::fs::equivalent(Spelt, Real) ? Spelt : Real;
}

} // namespace lanes
