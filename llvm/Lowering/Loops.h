// Builds branches and loops in the middle of a block.

#ifndef LANES_LOWERING_LOOPS_H
#define LANES_LOWERING_LOOPS_H

#include "llvm/IR/IRBuilder.h"

namespace lanes {

/// The builder is left at the end of Before, which has no terminator yet.
struct Gap {
  explicit Gap(llvm::IRBuilderBase &Builder);
  Gap(const Gap &) = delete;
  ~Gap() { Builder.SetInsertPoint(After, After->begin()); }

  llvm::BasicBlock *addBlock() const;

  llvm::IRBuilderBase &Builder;
  llvm::BasicBlock *Before;
  llvm::BasicBlock *After;
};

struct Turn {
  llvm::Value *Next;
  llvm::Value *GoesOn;
};

/// Runs \p Body on \p Start, and again while it says so. Gives what it was
/// given last.
llvm::Value *repeat(llvm::IRBuilderBase &Builder, llvm::Value *Start,
                    llvm::function_ref<Turn(llvm::Value *)> Body);

/// Runs \p Body for First, First + Stride ... below \p Count. It gets the index
/// and a running value, if there is a \p Start, and gives the next one.
llvm::Value *
loop(llvm::IRBuilderBase &Builder, llvm::Value *First, llvm::Value *Stride,
     llvm::Value *Count, llvm::Value *Start,
     llvm::function_ref<llvm::Value *(llvm::Value *, llvm::Value *)> Body);

} // namespace lanes

#endif
