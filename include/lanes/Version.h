// Which release of Lanes this is.

#ifndef LANES_VERSION_H
#define LANES_VERSION_H

#include "llvm/Support/raw_ostream.h"

namespace lanes {

/// Prints the line that each program adds to its answer to --version.
void printVersion(llvm::raw_ostream &OS);

} // namespace lanes

#endif
