// Lets MSan follow data through an instruction that it does not know.

#ifndef LANES_SANITIZERS_SHADOWMOVES_H
#define LANES_SANITIZERS_SHADOWMOVES_H

#include "Sanitizers/Footprint.h"

namespace lanes {

/// Moves each active element by a plain load and store. A store is replaced.
/// A load stays, for its other lanes and its side effects, and MSan takes its
/// own result for initialised.
void moveByElements(llvm::Instruction &Access,
                    llvm::ArrayRef<Footprint> Pieces);

} // namespace lanes

#endif
