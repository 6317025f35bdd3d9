// The operations that this library's definitions name with `Native`.

#ifndef LANES_SPMD_HOOKS_H
#define LANES_SPMD_HOOKS_H

#include "Evaluator/Operation.h"

namespace lanes::spmd {

llvm::ArrayRef<Operation> hooks();

} // namespace lanes::spmd

#endif
