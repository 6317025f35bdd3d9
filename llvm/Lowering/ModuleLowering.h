// Replaces every call of an intrinsic in a module with its IR.

#ifndef LANES_LOWERING_MODULELOWERING_H
#define LANES_LOWERING_MODULELOWERING_H

#include "Lowering/TargetFacts.h"
#include "lanes/Catalog.h"

namespace llvm {
class Module;
} // namespace llvm

namespace lanes {

/// Gets the call's !srcloc, or zero, and the message.
using ErrorReporter = llvm::function_ref<void(uint64_t, const std::string &)>;

/// After an error it empties the module, so that nothing half lowered reaches
/// the back end.
void lowerIntrinsics(llvm::Module &Module, const Catalog &Libraries,
                     SubtargetCache &Subtargets, ErrorReporter Report);

} // namespace lanes

#endif
