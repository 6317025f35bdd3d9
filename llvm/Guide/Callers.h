// Finds a function that may call an intrinsic.

#ifndef LANES_GUIDE_CALLERS_H
#define LANES_GUIDE_CALLERS_H

#include "Lowering/TargetFacts.h"
#include <optional>

namespace lanes {

/// Whether some language and some macros declare it on this architecture.
bool existsOnArchitecture(const Subtarget &Target, const IntrinsicRef &Callee);
/// The same, on this processor.
bool existsOn(const Subtarget &Target, const IntrinsicRef &Callee);

/// A caller on \p Target that may call \p Callee, if there can be one.
std::optional<TargetFacts> callerOn(const Subtarget &Target,
                                    const IntrinsicRef &Callee);

/// A caller with the features of \p Plain and the fewest others.
std::optional<TargetFacts> leastCaller(const Subtarget &Plain,
                                       const IntrinsicRef &Callee,
                                       SubtargetCache &Cache);

/// Whether \p Flag is + or - and a feature that the back end knows.
bool isFeatureFlag(const Subtarget &Target, llvm::StringRef Flag);

} // namespace lanes

#endif
