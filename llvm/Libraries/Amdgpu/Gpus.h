// Which GPUs have an intrinsic.

#ifndef LANES_AMDGPU_GPUS_H
#define LANES_AMDGPU_GPUS_H

#include "Lowering/TargetFacts.h"

namespace lanes::amdgpu {

/// Tries each GPU in each of its wave sizes, oldest first.
bool anyGpu(llvm::function_ref<bool(const TargetFacts &)> Test);

/// The AMD GPUs that have \p Callee in some wave size. Empty if none has.
std::string describeGpus(const IntrinsicRef &Callee);

/// Why \p Target cannot call \p Callee, and what could.
std::string explainGpus(const IntrinsicRef &Callee, const Subtarget &Target);

} // namespace lanes::amdgpu

#endif
