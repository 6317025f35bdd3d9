// Builds a loop in the middle of a block.

#ifndef LANES_OPENCL_LOOPS_H
#define LANES_OPENCL_LOOPS_H

#include "llvm/IR/IRBuilder.h"

namespace lanes::opencl {

struct Turn {
  llvm::Value *Next;
  llvm::Value *GoesOn;
};

/// Runs \p Body on \p Start, and again while it says so. Gives what it was
/// given last.
llvm::Value *repeat(llvm::IRBuilderBase &Builder, llvm::Value *Start,
                    llvm::function_ref<Turn(llvm::Value *)> Body);

} // namespace lanes::opencl

#endif
