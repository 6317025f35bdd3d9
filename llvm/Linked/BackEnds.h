// The back ends that are linked into Lanes' own programs.

#ifndef LANES_LINKED_BACKENDS_H
#define LANES_LINKED_BACKENDS_H

#include "llvm/TargetParser/Triple.h"

namespace lanes {

/// Lets each be looked up, which is cheap.
void registerTargetNames();
/// \p Triple must be for one of them.
void registerBackEnd(const llvm::Triple &Triple);

} // namespace lanes

#endif
