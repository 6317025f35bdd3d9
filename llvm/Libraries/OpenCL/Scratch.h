// The local memory in which the waves of a work-group collective meet.

#ifndef LANES_OPENCL_SCRATCH_H
#define LANES_OPENCL_SCRATCH_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class GlobalVariable;
class Module;
} // namespace llvm

namespace lanes::opencl {

llvm::GlobalVariable *getOrInsertScratch(llvm::Module &Module);
bool isScratch(const llvm::GlobalVariable &Variable);

/// LLVM places local memory only for the kernels that it sees. So where a call
/// may cross files, this fixes the scratch memory at address 0, and has every
/// kernel that may need it set that place aside.
void pinScratchForOtherFiles(llvm::Module &Module,
                             llvm::ArrayRef<llvm::Function *> DefinedElsewhere);

} // namespace lanes::opencl

#endif
