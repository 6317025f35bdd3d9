// Notices a call whose name says integers and whose arguments say floats.

#ifndef LANES_ASSIST_LAXVECTORS_H
#define LANES_ASSIST_LAXVECTORS_H

#include "Declare/Environment.h"

namespace clang {
class CallExpr;
class Sema;
} // namespace clang

namespace lanes {

/// By default Clang reinterprets any vector as another of its size, in silence.
/// This warns where that turns floats into integers or back, and a sibling of
/// the intrinsic takes the arguments as they are.
void warnOfLaxVectors(clang::Sema &S, const Environment &Unit,
                      const clang::CallExpr &Call);

} // namespace lanes

#endif
