// What an image builtin is made of, and the opcode that it becomes.

#ifndef LANES_AMDGPU_IMAGEDETAILS_H
#define LANES_AMDGPU_IMAGEDETAILS_H

#include "Guide/TargetGuide.h"

namespace lanes::amdgpu {

/// Adds nothing unless \p Name is of an image operation.
void addImageDetails(llvm::StringRef Name,
                     llvm::ArrayRef<llvm::StringRef> Opcodes,
                     std::vector<Detail> &To);

} // namespace lanes::amdgpu

#endif
