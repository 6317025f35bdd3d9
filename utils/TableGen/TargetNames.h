// Checks the architectures, features and processors that conditions name.

#ifndef LANES_TABLEGEN_TARGETNAMES_H
#define LANES_TABLEGEN_TARGETNAMES_H

#include "Expander.h"

namespace lanes {

/// A condition on a name that LLVM does not know would never hold, so it is a
/// mistake.
void checkTargetNames(const Image &Tables, const llvm::Record &Library,
                      const Expander &Terms);

} // namespace lanes

#endif
