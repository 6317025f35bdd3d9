// Checks an argument that must be a constant.

#ifndef LANES_CHECK_IMMEDIATES_H
#define LANES_CHECK_IMMEDIATES_H

#include "Check/CallChecker.h"
#include "clang/Basic/Diagnostic.h"

namespace lanes {

/// It leaves to the lowering what is wrong only if the call is live.
void checkImmediate(CallChecker &Checker, clang::CallExpr &Call,
                    const IntrinsicRef &Callee, unsigned Index,
                    const TargetFacts &Known);

/// What the user has made of -Wargument-outside-range at \p Place.
clang::DiagnosticsEngine::Level
levelOfRangeFault(const clang::DiagnosticsEngine &Diags,
                  clang::SourceLocation Place);

} // namespace lanes

#endif
