// Turns each sealed access into the cheapest one that its indices allow, and
// says which in a remark.

#ifndef LANES_SPMD_REWRITER_H
#define LANES_SPMD_REWRITER_H

#include "llvm/IR/PassManager.h"

namespace lanes::spmd {

/// Leaves no sealed call in \p Caller, whose loops must have preheaders.
void rewriteAccesses(llvm::Function &Caller,
                     llvm::FunctionAnalysisManager &Analyses);

} // namespace lanes::spmd

#endif
