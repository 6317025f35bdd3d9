#include "Linked/BackEnds.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace lanes {

Triple hostTriple() { return Triple(LLVM_HOST_TRIPLE); }

void registerTargetNames() {
  LLVMInitializeAArch64TargetInfo();
  LLVMInitializeAMDGPUTargetInfo();
#ifdef LLVM_NATIVE_TARGETINFO
  LLVM_NATIVE_TARGETINFO();
#endif
}

static StringRef backEndOf(const Triple &Wanted) {
  std::string Ignored;
  const Target *Found = TargetRegistry::lookupTarget(Wanted, Ignored);
  return Found ? Found->getBackendName() : "";
}

bool hasBackEnd(const Triple &Triple) {
  if (Triple.isAArch64() || Triple.isAMDGPU())
    return true;
  StringRef Name = backEndOf(Triple);
  return !Name.empty() && Name == backEndOf(hostTriple());
}

#define REGISTER(Name)                                                         \
  LLVMInitialize##Name##Target(), LLVMInitialize##Name##TargetMC(),            \
      LLVMInitialize##Name##AsmPrinter(), LLVMInitialize##Name##AsmParser()

void registerBackEnd(const Triple &Triple) {
  if (Triple.isAArch64())
    REGISTER(AArch64);
  else if (Triple.isAMDGPU())
    REGISTER(AMDGPU);
  else if (hasBackEnd(Triple))
    InitializeNativeTarget(), InitializeNativeTargetAsmPrinter(),
        InitializeNativeTargetAsmParser();
}

} // namespace lanes
