// A copy of a loop that works on two vectors at once: those of two turns, or
// neighbours within one turn. The original takes the turns that it leaves.

#ifndef LANES_LIBRARIES_ARM_WIDENING_WIDELOOP_H
#define LANES_LIBRARIES_ARM_WIDENING_WIDELOOP_H

#include "Libraries/Arm/Widening/Overlaps.h"
#include "Libraries/Arm/Widening/Packer.h"

namespace lanes::arm {

class WideLoop {
public:
  /// Drafts a round of one or two \p Turns, in blocks that nothing reaches.
  WideLoop(const LoopShape &Shape, unsigned Turns, Overlaps Hazards);
  /// Removes the draft, unless it was installed.
  ~WideLoop();

  /// Its work for each turn, as a share of the original's.
  double relativeCost() const;
  /// Leaves the function's analyses out of date.
  void install(llvm::SCEVExpander &Expander);

private:
  /// What stands for a variable of the original, or for two.
  struct Variable {
    llvm::PHINode *New, *Lower, *Upper;
    llvm::Value *Next;
  };
  using OldValues = llvm::DenseMap<llvm::Value *, llvm::Value *>;

  void addVariables();
  void addGuards();
  void addStores();
  OldValues unpack(llvm::IRBuilderBase &Builder, bool AfterRound) const;

  const LoopShape &Shape;
  unsigned Turns;
  Overlaps Hazards;
  llvm::BasicBlock *Entry, *Round, *Commit;
  llvm::IRBuilder<> Before, Body, Stores;
  Packer Values;
  llvm::SmallVector<Variable> Variables;
  llvm::Value *IsRare = nullptr;
};

} // namespace lanes::arm

#endif
