// Runs the later steps of a module's lowering among LLVM's passes.

#ifndef LANES_LOWERING_LATEPASSES_H
#define LANES_LOWERING_LATEPASSES_H

#include "Lowering/ModuleLowering.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes {

/// \p Lowering is set by the time that the first pass runs.
void registerLatePasses(llvm::PassBuilder &Builder,
                        std::shared_ptr<std::optional<ModuleLowering>> Lowering,
                        bool WaitsForImmediates);

} // namespace lanes

#endif
