// Runs one job of the driver: -cc1 here if it can, anything else in the
// installed Clang.

#ifndef LANES_DRIVER_COMPILE_H
#define LANES_DRIVER_COMPILE_H

#include "llvm/ADT/SmallVector.h"

namespace lanes {

/// \p Arguments starts with the program and -cc1 or the like.
int runJob(llvm::SmallVectorImpl<const char *> &Arguments);

} // namespace lanes

#endif
