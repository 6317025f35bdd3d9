// Where the lanes of an access lie, if they are constant distances apart.

#ifndef LANES_SPMD_LAYOUT_H
#define LANES_SPMD_LAYOUT_H

#include "Libraries/Spmd/Access.h"
#include "Libraries/Spmd/LaneAnalysis.h"

namespace lanes::spmd {

struct Layout {
  /// The index of the first lane that may be on.
  const llvm::SCEV *Anchor = nullptr;
  /// In elements from the anchor, and none for a lane that is known to be off.
  /// Empty for a scalable vector.
  llvm::SmallVector<std::optional<int64_t>, 8> Offsets;
  /// The step from each lane to the next, if that is always the same.
  std::optional<int64_t> Stride;
  /// The anchor may be off, and its index wrapped, as `i - 1u` is for i = 0.
  bool AnchorMayWrap = false;

  /// Some lane of \p Site must not be known to be off. If it has no layout,
  /// \p Obstacle says why.
  static std::optional<Layout> find(const Access &Site, LaneAnalysis &Analysis,
                                    llvm::StringRef &Obstacle);

  /// Computes the address at offset 0, ahead of \p Site.
  llvm::Value *emitAddress(const Access &Site,
                           const LaneAnalysis &Analysis) const;
};

/// An access with a layout, Shift elements after an address that its neighbours
/// share.
struct Placed {
  Access Site;
  Layout Lanes;
  int64_t Shift = 0;
};

/// Elements from the anchor of \p From to that of \p To.
std::optional<int64_t> distance(const Placed &From, const Placed &To,
                                const LaneAnalysis &Analysis);

} // namespace lanes::spmd

#endif
