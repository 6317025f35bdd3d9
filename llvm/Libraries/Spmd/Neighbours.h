// Finds strided accesses to the fields of the same structures, which can
// become one.

#ifndef LANES_SPMD_NEIGHBOURS_H
#define LANES_SPMD_NEIGHBOURS_H

#include "Libraries/Spmd/Layout.h"

namespace llvm {
class AAResults;
} // namespace llvm

namespace lanes::spmd {

/// \p First and the later accesses that can join it, in order. Reads can all be
/// made at the first of them and writes at the last; the shifts count from that
/// one. \p Lookup gives null for a call that is no access with a layout.
llvm::SmallVector<Placed, 4> findNeighbours(
    const Placed &First,
    llvm::function_ref<const Placed *(const llvm::Instruction &)> Lookup,
    const LaneAnalysis &Analysis, llvm::AAResults &Aliases);

/// The one of \p Group at whose place all are made.
inline const Placed &leaderOf(llvm::ArrayRef<Placed> Group) {
  return Group.front().Site.isWrite() ? Group.back() : Group.front();
}

} // namespace lanes::spmd

#endif
