// Explains why a call is not allowed, in the same words wherever it is found.

#ifndef LANES_LOWERING_REQUIREMENTS_H
#define LANES_LOWERING_REQUIREMENTS_H

#include "Lowering/TargetFacts.h"

namespace lanes {

/// What \p Callee needs that a caller with the facts \p Known lacks.
std::string explainRequirement(const IntrinsicRef &Callee,
                               const TargetFacts &Known);

/// What argument \p Index must be. \p Found is its value, or empty if it is not
/// a constant.
std::string explainImmediate(const IntrinsicRef &Callee, unsigned Index,
                             llvm::StringRef Found, const Facts &Known);

} // namespace lanes

#endif
