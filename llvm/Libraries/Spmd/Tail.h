// Consecutive accesses whose mask is some number of leading lanes, as at the
// end of an array. A few tests of that number replace a test for each lane.

#ifndef LANES_SPMD_TAIL_H
#define LANES_SPMD_TAIL_H

#include "Libraries/Spmd/Access.h"
#include "Libraries/Spmd/LaneAnalysis.h"

namespace lanes::spmd {

/// A mask of the form `start + lane < limit`.
struct Tail {
  /// The lanes that are on; unsigned, and perhaps more than there are.
  llvm::Value *Count;
  /// Whether no lane wraps, without which the mask may have any shape.
  llvm::Value *IsLeading;

  /// Computes its members ahead of \p Site, which has a fixed power of two of
  /// lanes.
  static std::optional<Tail> find(const Access &Site, LaneAnalysis &Analysis);

  /// Builds at the call, and gives the result of a read. Lane 0 is at
  /// \p Address.
  llvm::Value *emit(llvm::IRBuilderBase &Builder, const Access &Site,
                    llvm::Value *Address) const;
};

} // namespace lanes::spmd

#endif
