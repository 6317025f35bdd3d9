// The operations that this library's definitions name with `Native`.

#ifndef LANES_ARM_HOOKS_H
#define LANES_ARM_HOOKS_H

#include "Evaluator/Operation.h"

namespace lanes::arm {

llvm::ArrayRef<Operation> repairHooks();
llvm::ArrayRef<Operation> smeHooks();
llvm::ArrayRef<Operation> sveAccessHooks();

} // namespace lanes::arm

#endif
