// Loops over the active lanes of a footprint.

#ifndef LANES_SANITIZERS_LANELOOP_H
#define LANES_SANITIZERS_LANELOOP_H

#include "Sanitizers/Footprint.h"

namespace lanes {

/// Builds at the insertion point, where it may split the block.
using LoopBody = llvm::function_ref<void(llvm::Value *, llvm::Value *)>;

/// \p Body gets the address of each active lane, and its place in the mask.
void forEachLane(llvm::IRBuilderBase &Builder, const Footprint &Piece,
                 LoopBody Body);

/// \p Body gets the address and the size of each run of touched bytes.
void forEachRange(llvm::IRBuilderBase &Builder, const Footprint &Piece,
                  LoopBody Body);

} // namespace lanes

#endif
