// The attributes by which a function tells the lowering of the -fatomic-*
// options.

#ifndef LANES_AMDGPU_ATOMICOPTIONS_H
#define LANES_AMDGPU_ATOMICOPTIONS_H

#include "llvm/ADT/StringRef.h"

namespace lanes::amdgpu {

inline constexpr llvm::StringLiteral AtomicsOnFineGrainedMemory =
    "lanes-atomic-fine-grained-memory";
inline constexpr llvm::StringLiteral AtomicsOnRemoteMemory =
    "lanes-atomic-remote-memory";
inline constexpr llvm::StringLiteral AtomicsIgnoreDenormals =
    "lanes-atomic-ignore-denormal-mode";

} // namespace lanes::amdgpu

#endif
