// Runs the generic IR of a meaning, with LLVM's constant folder for arithmetic.

#ifndef LANES_MEANING_INTERPRETER_H
#define LANES_MEANING_INTERPRETER_H

#include "Memory.h"

namespace lanes {

/// A pointer is an i64. The result is null if \p Body returns nothing.
llvm::Expected<llvm::Constant *>
interpret(llvm::Function &Body, llvm::ArrayRef<llvm::Constant *> Arguments,
          Memory &State);

} // namespace lanes

#endif
