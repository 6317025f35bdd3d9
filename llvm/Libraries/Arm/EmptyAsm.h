// An empty `asm` statement, which costs no instruction but which the optimiser
// cannot see through.

#ifndef LANES_ARM_EMPTYASM_H
#define LANES_ARM_EMPTYASM_H

#include "llvm/IR/IRBuilder.h"

namespace lanes::arm {

struct EmptyAsm {
  /// Whether its result is its operand. Otherwise it has none.
  bool GivesBack = true;
  /// Whether it is neither moved nor dropped.
  bool IsPinned = false;
};

/// It takes \p X in a register of the class that suits its type.
llvm::CallInst *emitEmptyAsm(llvm::IRBuilderBase &Builder, llvm::Value *X,
                             EmptyAsm Kind = {});

} // namespace lanes::arm

#endif
