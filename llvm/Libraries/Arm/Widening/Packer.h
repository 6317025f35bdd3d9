// Builds the values of a loop anew, on demand, two to a vector where it can.

#ifndef LANES_LIBRARIES_ARM_WIDENING_PACKER_H
#define LANES_LIBRARIES_ARM_WIDENING_PACKER_H

#include "Libraries/Arm/Widening/LoopShape.h"
#include "llvm/IR/IRBuilder.h"

namespace lanes::arm {

/// A value of the original loop, in one turn of a round.
using InTurn = std::pair<llvm::Value *, unsigned>;

llvm::Value *halfOf(llvm::IRBuilderBase &Builder, llvm::Value *Both,
                    bool IsUpper);

class Packer {
public:
  /// What does not vary goes to \p Before.
  Packer(const LoopShape &Shape, unsigned Turns, llvm::IRBuilderBase &Before,
         llvm::IRBuilderBase &Body)
      : Shape(Shape), Turns(Turns), Before(Before), Body(Body) {}

  void define(InTurn Old, llvm::Value *New) { Singles[Old] = New; }
  void define(InTurn Lower, InTurn Upper, llvm::Value *Both);

  llvm::Value *single(InTurn Wanted);
  /// The lanes of \p Lower, then those of \p Upper.
  llvm::Value *both(InTurn Lower, InTurn Upper);
  /// Above zero if the two are made in one way from the halves of something.
  int affinity(llvm::Value *Lower, llvm::Value *Upper);

private:
  InTurn resolve(InTurn Given) const;
  bool canPack(InTurn Lower, InTurn Upper) const;
  llvm::Value *copy(InTurn Wanted);
  llvm::Value *pack(InTurn Lower, InTurn Upper);
  llvm::Value *packInterleaving(llvm::ShuffleVectorInst &Shuffle);
  llvm::Value *packShuffles(InTurn Lower, InTurn Upper);

  const LoopShape &Shape;
  unsigned Turns;
  llvm::IRBuilderBase &Before, &Body;
  llvm::DenseMap<InTurn, llvm::Value *> Singles;
  llvm::DenseMap<std::pair<InTurn, InTurn>, llvm::Value *> Pairs;
  llvm::DenseMap<InTurn, std::pair<llvm::Value *, bool>> Halves;
  llvm::DenseMap<std::pair<llvm::Value *, llvm::Value *>, int> Affinities;
};

} // namespace lanes::arm

#endif
