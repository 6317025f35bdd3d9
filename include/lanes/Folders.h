// Makes the folders that hold what Lanes writes for others to read.

#ifndef LANES_FOLDERS_H
#define LANES_FOLDERS_H

#include "llvm/Support/FileSystem.h"

namespace lanes {

/// As mkdir -p, where only the umask limits access. LLVM's default shuts out
/// other users.
inline std::error_code createFolders(const llvm::Twine &Path) {
  return llvm::sys::fs::create_directories(Path, /*IgnoreExisting=*/true,
                                           llvm::sys::fs::all_all);
}

} // namespace lanes

#endif
