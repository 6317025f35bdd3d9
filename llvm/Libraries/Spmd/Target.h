// The accesses that the processor of a function can make.

#ifndef LANES_SPMD_TARGET_H
#define LANES_SPMD_TARGET_H

#include "Libraries/Spmd/Access.h"
#include "llvm/Analysis/TargetTransformInfo.h"

namespace lanes::spmd {

class Target {
public:
  Target(const llvm::Function &Caller, const llvm::TargetTransformInfo &Info)
      : Caller(Caller), Info(Info) {}

  /// Whether one masked instruction can access \p Type as \p Site does.
  bool hasMasked(const Access &Site, llvm::VectorType *Type) const;
  /// Whether the back end makes a gather or a scatter of \p Site.
  bool hasIndexed(const Access &Site) const;
  /// AVX2's gather, which the back end uses only when it tunes for a processor
  /// where that beats plain loads. It beats a branch for each lane on all.
  bool hasAvx2Gather(const Access &Site) const;
  /// Masked stores are slow on x86 before AVX-512.
  bool hasFastMaskedStore(const Access &Site, llvm::VectorType *Type) const;
  /// Sanitizers would report a read of an element between two lanes.
  bool mayReadGaps() const;
  /// On a GPU each lane is a register of its own, so a shuffle is copies and a
  /// mask is a set of conditions.
  bool isGpu() const { return Info.hasBranchDivergence(&Caller); }
  /// Whether one access for all lanes pays for finding those that are on.
  bool prefersUniform(const Access &Site) const;
  /// Whether to reach lanes that are constant distances apart from one address.
  /// A GPU's back end does that itself, unless it has to extend the indices.
  bool prefersOneAnchor(const Access &Site) const {
    return !isGpu() || Site.index()->getType()->isIntOrIntVectorTy(32);
  }
  /// Whether adding each offset to the base, where its lane is accessed, is
  /// shorter than the back end's vector of addresses.
  bool prefersScalarOffsets(const Access &Site) const;
  /// Whether a table may be read whole, into registers of the usual kind.
  bool mayLookUp(const Access &Site) const;
  /// Whether a mask of leading lanes is worth a path of its own.
  bool prefersTail(const Access &Site) const;

  /// As "+avx2".
  bool hasFeature(llvm::StringRef Name) const;
  /// Of the widest fixed vector that the function should use.
  unsigned registerBytes() const;

private:
  bool isX86() const;

  const llvm::Function &Caller;
  const llvm::TargetTransformInfo &Info;
};

} // namespace lanes::spmd

#endif
