// The one table of operations, which type checking and lowering share.

#ifndef LANES_EVALUATOR_OPERATIONTABLE_H
#define LANES_EVALUATOR_OPERATIONTABLE_H

#include "Evaluator/Operation.h"

namespace lanes {

/// Null if there is none. Hooks are found only \p WithHooks.
const Operation *findOperation(llvm::StringRef Name, bool WithHooks);

llvm::ArrayRef<Operation> arithmeticOperations();
llvm::ArrayRef<Operation> conversionOperations();
llvm::ArrayRef<Operation> vectorOperations();
llvm::ArrayRef<Operation> memoryOperations();
llvm::ArrayRef<Operation> assemblyOperations();
llvm::ArrayRef<Operation> callOperations();
llvm::ArrayRef<Operation> controlOperations();
llvm::ArrayRef<Operation> typeOperations();
llvm::ArrayRef<Operation> meaningOperations();
llvm::ArrayRef<Operation> probeOperations();

} // namespace lanes

#endif
