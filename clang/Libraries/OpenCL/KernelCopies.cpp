#include "Libraries/OpenCL/KernelCopies.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {

void internalizeKernelCopies(Module &Module) {
  for (Function &Each : Module)
    if (!Each.isDeclaration() &&
        Each.getName().starts_with("__clang_ocl_kern_imp_"))
      Each.setLinkage(GlobalValue::InternalLinkage);
}

} // namespace lanes::opencl
