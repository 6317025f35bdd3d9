// Which GPUs have an intrinsic.

#ifndef LANES_AMDGPU_GPUS_H
#define LANES_AMDGPU_GPUS_H

#include "Lowering/TargetFacts.h"

namespace lanes::amdgpu {

/// Tries each GPU in each of its wave sizes, oldest first.
bool anyGpu(llvm::function_ref<bool(const TargetFacts &)> Test);

llvm::SmallVector<llvm::StringRef, 0> gpuNames();

/// The AMD GPUs that pass \p Test in some wave size. Empty if none does.
std::string describeGpus(llvm::function_ref<bool(const Subtarget &)> Test);

/// Why \p Target cannot call \p Callee, and what could.
std::string explainGpus(const IntrinsicRef &Callee, const Subtarget &Target);

} // namespace lanes::amdgpu

#endif
