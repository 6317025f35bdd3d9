// Finds what a caller must add so that a condition holds.

#ifndef LANES_LOWERING_REMEDIES_H
#define LANES_LOWERING_REMEDIES_H

#include "lanes/Condition.h"
#include "llvm/ADT/SmallVector.h"
#include <string>

namespace lanes {

/// Conditions that do not hold, and would be enough if they all did.
using Remedy = llvm::SmallVector<format::ConditionId, 4>;
using Remedies = llvm::SmallVector<Remedy, 4>;

/// Each way to make all of \p Wanted hold, in the order of the definition, and
/// none that asks for more than another does.
Remedies findRemedies(const Image &Tables,
                      llvm::ArrayRef<format::ConditionId> Wanted,
                      const Facts &Known);

/// \p Features, a list such as "+a,+b", with those that \p Way asks for.
std::string withFeatures(llvm::StringRef Features, const Image &Tables,
                         const Remedy &Way);

/// "a or (b and c)", shortest first.
std::string describeRemedies(const Image &Tables, format::ConditionId Id,
                             const Facts &Known);

} // namespace lanes

#endif
