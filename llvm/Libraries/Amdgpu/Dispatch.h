// What the HSA runtime tells a kernel about its launch.

#ifndef LANES_AMDGPU_DISPATCH_H
#define LANES_AMDGPU_DISPATCH_H

#include "llvm/IR/IRBuilder.h"
#include <optional>

namespace lanes::amdgpu {

/// Loads the address of the buffer that printf writes to.
llvm::Value *loadPrintfBuffer(llvm::IRBuilderBase &Builder);

/// The axis along which \p Load reads the size of the group, if it does.
std::optional<unsigned> axisOfGroupSize(const llvm::LoadInst &Load);

} // namespace lanes::amdgpu

#endif
