// Gives an intrinsic whose address is taken a function to be.

#ifndef LANES_LOWERING_THUNK_H
#define LANES_LOWERING_THUNK_H

#include "Lowering/TargetFacts.h"

namespace lanes {

/// Whether \p Use of a function is a plain call of it.
bool isDirectCall(const llvm::Use &Use);

/// Redirects the uses of \p Declaration other than calls to an internal
/// function that calls it and has the features that it needs.
llvm::Function &addThunk(llvm::Function &Declaration,
                         const IntrinsicRef &Callee,
                         SubtargetCache &Subtargets);

} // namespace lanes

#endif
