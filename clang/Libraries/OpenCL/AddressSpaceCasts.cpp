#include "Libraries/OpenCL/AddressSpaceCasts.h"
#include "Libraries/OpenCL/Bitcode.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {

void defineAddressSpaceCasts(Module &Into) {
  for (StringRef Name : {"__to_global", "__to_local", "__to_private"}) {
    Function *Cast = Into.getFunction(Name);
    if (!Cast || !Cast->isDeclaration() || Cast->arg_size() != 1 ||
        !Cast->getArg(0)->getType()->isPointerTy() ||
        !Cast->getReturnType()->isPointerTy())
      continue;
    compileAsModuleDoes(*Cast);
    Cast->setLinkage(GlobalValue::InternalLinkage);
    IRBuilder<> Builder(BasicBlock::Create(Into.getContext(), "", Cast));
    Value *Pointer = Cast->getArg(0);
    Value *IsLocal =
        Builder.CreateIntrinsic(Intrinsic::amdgcn_is_shared, {Pointer});
    Value *IsPrivate =
        Builder.CreateIntrinsic(Intrinsic::amdgcn_is_private, {Pointer});
    Value *Fits = Name == "__to_local" ? IsLocal : IsPrivate;
    if (Name == "__to_global")
      Fits = Builder.CreateNot(Builder.CreateOr(IsLocal, IsPrivate));
    // Only the cast knows the null pointer of the narrower space.
    Builder.CreateRet(Builder.CreateAddrSpaceCast(
        Builder.CreateSelect(Fits, Pointer,
                             Constant::getNullValue(Pointer->getType())),
        Cast->getReturnType()));
  }
}

} // namespace lanes::opencl
