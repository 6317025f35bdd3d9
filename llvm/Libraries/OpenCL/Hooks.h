// The operations that this library's definitions name with `Native`.

#ifndef LANES_OPENCL_HOOKS_H
#define LANES_OPENCL_HOOKS_H

#include "Evaluator/Operation.h"

namespace lanes::opencl {

llvm::ArrayRef<Operation> argumentHooks();
llvm::ArrayRef<Operation> loopHooks();
llvm::ArrayRef<Operation> mathsHooks();

} // namespace lanes::opencl

#endif
