#include "Linked/BackEnds.h"
#include "llvm/Support/TargetSelect.h"

namespace lanes {

void registerTargetNames() {
  LLVMInitializeAArch64TargetInfo();
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeX86TargetInfo();
}

#define REGISTER(Name)                                                         \
  LLVMInitialize##Name##Target(), LLVMInitialize##Name##TargetMC(),            \
      LLVMInitialize##Name##AsmPrinter(), LLVMInitialize##Name##AsmParser()

void registerBackEnd(const llvm::Triple &Triple) {
  if (Triple.isAArch64())
    REGISTER(AArch64);
  else if (Triple.isAMDGPU())
    REGISTER(AMDGPU);
  else
    REGISTER(X86);
}

} // namespace lanes
