// Links the SME support routines, which libgcc has only from GCC 14 on.

#ifndef LANES_LIBRARIES_ARM_SMERUNTIME_H
#define LANES_LIBRARIES_ARM_SMERUNTIME_H

#include "llvm/ADT/StringRef.h"

namespace clang::driver {
class Compilation;
} // namespace clang::driver

namespace lanes::arm {

/// Ours follow libgcc, so the linker takes from them only what that lacks.
/// \p Folder is where Lanes keeps its own files.
void linkSmeRuntime(clang::driver::Compilation &Jobs, llvm::StringRef Folder);

} // namespace lanes::arm

#endif
