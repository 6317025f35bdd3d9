// What LLVM's scheduling model says of instructions.

#ifndef LANES_QUERY_TIMING_H
#define LANES_QUERY_TIMING_H

#include "Listing.h"

namespace lanes {

/// Leaves alone those that the model of \p Target does not describe.
void addTimings(const Subtarget &Target,
                llvm::MutableArrayRef<MachineInstruction> Instructions);

} // namespace lanes

#endif
