#include "Libraries/OpenCL/KernelCopies.h"
#include "Libraries/OpenCL/Scratch.h"
#include "Libraries/OpenCL/Users.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace lanes::opencl {

bool isKernelCopy(const Function &Code) {
  return Code.getName().starts_with("__clang_ocl_kern_imp_");
}

static SetVector<Function *> ownersOfLocalVariables(Module &Module) {
  SetVector<Function *> Owners;
  for (GlobalVariable &Variable : Module.globals())
    if (Variable.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS &&
        !isScratch(Variable))
      addUsers(Variable, Owners);
  return Owners;
}

/// Called by another kernel, it runs in that one's launch and local memory.
static void serveOtherKernels(Function &Copy, bool HasLocalVariables) {
  Copy.setMetadata("reqd_work_group_size", nullptr);
  Copy.removeFnAttr("amdgpu-flat-work-group-size");
  if (!HasLocalVariables)
    return;
  // LLVM would put variables that kernels share where the scratch must be.
  Copy.removeFnAttr(Attribute::OptimizeNone);
  Copy.removeFnAttr(Attribute::NoInline);
  Copy.addFnAttr(Attribute::AlwaysInline);
}

void settleKernelCopies(Module &Module, Company Others) {
  SetVector<Function *> Owners = ownersOfLocalVariables(Module);
  for (Function &Copy : make_filter_range(Module, isKernelCopy)) {
    if (Copy.isDeclaration())
      continue;
    if (Others == Company::None ||
        (Others == Company::Unknown && Owners.contains(&Copy)))
      Copy.setLinkage(GlobalValue::InternalLinkage);
    else if (Others == Company::Merged && !Copy.hasLocalLinkage())
      Copy.setVisibility(GlobalValue::HiddenVisibility);
    // Its own kernel is one user.
    if (!Copy.hasOneUse() || !Copy.hasLocalLinkage())
      serveOtherKernels(Copy, Owners.contains(&Copy));
  }
}

} // namespace lanes::opencl
