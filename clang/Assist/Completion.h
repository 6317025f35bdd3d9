// Adds the intrinsics that are not declared yet to code completion.

#ifndef LANES_ASSIST_COMPLETION_H
#define LANES_ASSIST_COMPLETION_H

#include "Declare/Environment.h"
#include "clang/Sema/CodeCompleteConsumer.h"

namespace lanes {

/// Puts itself in front of Sema's own consumer. Null if there is none.
std::unique_ptr<clang::CodeCompleteConsumer>
completeIntrinsics(clang::Sema &S, const Environment &Unit);

} // namespace lanes

#endif
