// The operations that this library's definitions name with `Native`.

#ifndef LANES_AMDGPU_HOOKS_H
#define LANES_AMDGPU_HOOKS_H

#include "Evaluator/Operation.h"

namespace lanes::amdgpu {

llvm::ArrayRef<Operation> crossLaneHooks();
llvm::ArrayRef<Operation> dispatchHooks();
llvm::ArrayRef<Operation> memoryHooks();

} // namespace lanes::amdgpu

#endif
