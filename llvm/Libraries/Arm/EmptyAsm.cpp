#include "Libraries/Arm/EmptyAsm.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;

namespace lanes::arm {

CallInst *emitEmptyAsm(IRBuilderBase &Builder, Value *X, EmptyAsm Kind) {
  Type *Ty = X->getType();
  std::string Class = Ty->isIntOrIntVectorTy(1) ? "@3Upa"
                      : Ty->isIntegerTy()       ? "r"
                                                : "w";
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(
                         Kind.GivesBack ? Ty : Builder.getVoidTy(), Ty, false),
                     "", Kind.GivesBack ? "=" + Class + ",0" : Class,
                     Kind.IsPinned),
      X);
  Call->setMemoryEffects(Kind.IsPinned ? MemoryEffects::inaccessibleMemOnly()
                                       : MemoryEffects::none());
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
  return Call;
}

} // namespace lanes::arm
