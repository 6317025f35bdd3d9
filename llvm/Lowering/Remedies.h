// Tells a caller what to add so that a condition holds.

#ifndef LANES_LOWERING_REMEDIES_H
#define LANES_LOWERING_REMEDIES_H

#include "lanes/Condition.h"
#include <string>

namespace lanes {

/// "a or (b and c)": each way to make the condition hold, shortest first, and
/// none that asks for more than another does.
std::string describeRemedies(const Image &Tables, format::ConditionId Id,
                             const Facts &Known);

} // namespace lanes

#endif
