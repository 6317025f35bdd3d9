// The back ends that are linked into Lanes' own programs: AArch64, AMDGPU and
// the host's, which LLVM's configuration names.

#ifndef LANES_LINKED_BACKENDS_H
#define LANES_LINKED_BACKENDS_H

#include "llvm/TargetParser/Triple.h"

namespace lanes {

/// The machine that Lanes runs on. Its back end may be AArch64's.
llvm::Triple hostTriple();
/// Lets each be looked up, which is cheap. This comes before what follows.
void registerTargetNames();
bool hasBackEnd(const llvm::Triple &Triple);
/// Does nothing if its back end is not linked in.
void registerBackEnd(const llvm::Triple &Triple);

} // namespace lanes

#endif
