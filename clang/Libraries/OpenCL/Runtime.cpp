#include "Libraries/OpenCL/Runtime.h"
#include "Libraries/Amdgpu/AtomicOptions.h"
#include "Libraries/OpenCL/Language.h"
#include "Libraries/OpenCL/Printf.h"
#include "Libraries/OpenCL/Samplers.h"
#include "Libraries/OpenCL/Scratch.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Module.h"

using namespace clang;

namespace lanes::opencl {

void passAtomicOptions(CompilerInstance &Compiler) {
  auto Pass = [&](bool IsOn, StringRef Attribute) {
    if (IsOn)
      Compiler.getCodeGenOpts().DefaultFunctionAttrs.push_back(Attribute.str());
  };
  const LangOptions &Options = Compiler.getLangOpts();
  Pass(Options.AtomicFineGrainedMemory, amdgpu::AtomicsOnFineGrainedMemory);
  Pass(Options.AtomicRemoteMemory, amdgpu::AtomicsOnRemoteMemory);
  Pass(Options.AtomicIgnoreDenormalMode, amdgpu::AtomicsIgnoreDenormals);
}

/// Whether the program itself defines it, and not a device library.
static bool isInAnotherFile(const llvm::Function &Callee) {
  return Callee.isDeclaration() && !Callee.isIntrinsic() &&
         Callee.getFnAttribute(LibraryMarkKind).getValueAsString() !=
             LibraryMark &&
         (!Callee.getName().starts_with("__") || isKernelCopy(Callee));
}

void prepareForRuntime(llvm::Module &Module, const CompilerInstance &Compiler,
                       Company Others) {
  if (Module.getTargetTriple().getOS() != llvm::Triple::AMDHSA)
    return;
  defineSamplers(Module);
  lowerPrintf(Module, Compiler.getCodeGenOpts().PrepareForLTO);
  settleKernelCopies(Module, Others);
  if (Others == Company::Merged)
    return;
  SmallVector<llvm::Function *> Elsewhere;
  for (llvm::Function &Callee : Module)
    if (!Callee.use_empty() && isInAnotherFile(Callee))
      Elsewhere.push_back(&Callee);
  pinScratchForOtherFiles(Module, Elsewhere);
}

} // namespace lanes::opencl
