// Moves a value between two IR types that stand for the same C value.

#ifndef LANES_EVALUATOR_COERCION_H
#define LANES_EVALUATOR_COERCION_H

#include "llvm/IR/IRBuilder.h"

namespace lanes {

/// Whether both are vectors of bits that could govern one register, with a bit
/// for each lane of their own sizes.
bool arePredicates(llvm::Type *One, llvm::Type *Other);

/// The members of a struct or an array; zero for anything else.
unsigned countParts(llvm::Type *Ty);

/// Null if the types have nothing in common.
llvm::Value *coerce(llvm::IRBuilderBase &Builder, llvm::Value *From,
                    llvm::Type *To);

} // namespace lanes

#endif
