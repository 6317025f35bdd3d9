// Describes each lane of an integer vector to scalar evolution, which knows
// only scalars. Comparing lanes is then a subtraction.

#ifndef LANES_SPMD_LANEANALYSIS_H
#define LANES_SPMD_LANEANALYSIS_H

#include "llvm/Analysis/ScalarEvolution.h"

namespace llvm {
class LoopInfo;
class PHINode;
class SCEVExpander;
} // namespace llvm

namespace lanes::spmd {

/// Null where a lane is not known. A scalable vector is known only if it is a
/// progression, which its first two lanes then stand for.
using LaneValues = llvm::SmallVector<const llvm::SCEV *, 8>;

inline bool isUniform(const LaneValues &Lanes) {
  return Lanes.front() && llvm::all_equal(Lanes);
}

class LaneAnalysis {
public:
  LaneAnalysis(llvm::ScalarEvolution &Evolution, const llvm::LoopInfo &Loops,
               llvm::SCEVExpander &Expander)
      : Evolution(Evolution), Loops(Loops), Expander(Expander) {}

  llvm::ScalarEvolution &evolution() const { return Evolution; }
  LaneValues lanesOf(llvm::Value *Vector);
  /// Computes \p Lane ahead of \p Next.
  llvm::Value *expand(const llvm::SCEV *Lane, llvm::Instruction &Next) const;

  /// \p Index as 64 bits.
  const llvm::SCEV *extend(const llvm::SCEV *Index, bool IsSigned) const;
  /// \p To - \p From, once both are extended, if that is a constant. Indices of
  /// 32 bits that are near each other are taken not to wrap in between.
  std::optional<int64_t> distance(const llvm::SCEV *From, const llvm::SCEV *To,
                                  bool IsSigned) const;

private:
  LaneValues analyze(llvm::Value *Vector, unsigned Count);
  LaneValues combine(unsigned Opcode, const LaneValues &Left,
                     const LaneValues &Right, bool IsScalable);
  LaneValues analyzeCast(llvm::CastInst &Cast);
  LaneValues analyzeInduction(llvm::PHINode &Phi);
  LaneValues analyzeMerge(llvm::PHINode &Phi);
  LaneValues alike(llvm::ArrayRef<llvm::Value *> Choices,
                   llvm::function_ref<llvm::Value *()> EmitFirst);
  llvm::Value *firstLane(llvm::Value *Vector, llvm::Instruction &Next);

  llvm::ScalarEvolution &Evolution;
  const llvm::LoopInfo &Loops;
  llvm::SCEVExpander &Expander;
  llvm::DenseMap<llvm::Value *, LaneValues> Known;
  unsigned Depth = 0;
};

} // namespace lanes::spmd

#endif
