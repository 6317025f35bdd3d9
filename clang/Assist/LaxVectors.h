// Notices a call whose name says one kind of lane, and whose arguments another.

#ifndef LANES_ASSIST_LAXVECTORS_H
#define LANES_ASSIST_LAXVECTORS_H

#include "Check/CallChecker.h"

namespace lanes {

/// By default Clang reinterprets any vector as another of its size, in silence.
/// This warns where that changes the lanes' kind, sign or width, and the
/// library has a better way to say what was meant.
void warnOfLaxVectors(CallChecker &Checker, const clang::CallExpr &Call,
                      const IntrinsicRef &Callee);

} // namespace lanes

#endif
