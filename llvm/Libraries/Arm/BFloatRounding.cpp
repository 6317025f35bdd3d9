#include "Libraries/Arm/BFloatRounding.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace lanes::arm {

static constexpr StringLiteral Name = "__truncsfbf2";

static bool holdsBFloat(const Type *Ty) {
  return Ty->isBFloatTy() || any_of(Ty->subtypes(), holdsBFloat);
}

static bool usesBFloat(const Function &Body) {
  return holdsBFloat(Body.getFunctionType()) ||
         any_of(instructions(Body), [](const Instruction &Inst) {
           return holdsBFloat(Inst.getType());
         });
}

/// To nearest, with ties to even. A NaN keeps its high bits, if that leaves it
/// one, so that a value which was only widened comes back as it was.
static Value *roundedBits(IRBuilderBase &Builder, Value *Wide) {
  Value *Bits = Builder.CreateBitCast(Wide, Builder.getInt32Ty());
  Value *IsOdd = Builder.CreateAnd(Builder.CreateLShr(Bits, 16), 1);
  Value *Rounded = Builder.CreateAdd(
      Bits, Builder.CreateAdd(IsOdd, Builder.getInt32(0x7fff)));
  Value *IsExact = Builder.CreateIsNull(Builder.CreateAnd(Bits, 0xffff));
  Value *NaN =
      Builder.CreateSelect(IsExact, Bits, Builder.CreateOr(Bits, 0x400000));
  Value *Chosen =
      Builder.CreateSelect(Builder.CreateFCmpUNO(Wide, Wide), NaN, Rounded);
  return Builder.CreateTrunc(Builder.CreateLShr(Chosen, 16),
                             Builder.getInt16Ty());
}

void supplyBFloatRounding(Module &Module) {

  if (none_of(Module, usesBFloat) || Module.getNamedValue(Name))
    return;
  IRBuilder<> Builder(Module.getContext());
  // A half is returned where a bf16 is, and needs no call of this routine.
  Function *Routine = Function::Create(
      FunctionType::get(Builder.getHalfTy(), Builder.getFloatTy(), false),
      GlobalValue::WeakAnyLinkage, Name, Module);
  Routine->setVisibility(GlobalValue::HiddenVisibility);
  if (Module.getTargetTriple().supportsCOMDAT())
    Routine->setComdat(Module.getOrInsertComdat(Name));
  for (Attribute::AttrKind Kind : {Attribute::NoUnwind, Attribute::NoProfile,
                                   Attribute::DisableSanitizerInstrumentation})
    Routine->addFnAttr(Kind);
  Builder.SetInsertPoint(BasicBlock::Create(Module.getContext(), "", Routine));
  Builder.CreateRet(Builder.CreateBitCast(
      roundedBits(Builder, Routine->getArg(0)), Builder.getHalfTy()));
  appendToCompilerUsed(Module, Routine);
}

} // namespace lanes::arm
