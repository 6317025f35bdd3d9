#include "Libraries/Spmd/Access.h"
#include "Evaluator/Operation.h"
#include "Libraries/Spmd/Marks.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include <bit>

using namespace llvm;
using namespace PatternMatch;

namespace lanes::spmd {

/// Under LLVM's prefix it is no real call to the inliner and the unroller.
static constexpr StringLiteral Prefix = "llvm.lanes.access.";

static FunctionCallee declareSealed(Module &Into, FunctionType *Type,
                                    uint32_t Traits, bool HasBase) {
  AttrBuilder Attributes(Into.getContext());
  for (Attribute::AttrKind Kind :
       {Attribute::NoUnwind, Attribute::WillReturn, Attribute::NoFree,
        Attribute::NoSync, Attribute::NoCallback, Attribute::NoMerge})
    Attributes.addAttribute(Kind);
  ModRefInfo Effect =
      Type->getReturnType()->isVoidTy() ? ModRefInfo::Mod : ModRefInfo::Ref;
  Attributes.addMemoryAttr(HasBase ? MemoryEffects::argMemOnly(Effect)
                                   : MemoryEffects(Effect));
  FunctionCallee Callee = Into.getOrInsertFunction(
      (Prefix + Twine(Traits) + "." + printType(Type)).str(), Type);
  auto *Declaration = cast<Function>(Callee.getCallee());
  Declaration->addFnAttrs(Attributes);
  Declaration->addParamAttr(
      0, Attribute::getWithCaptureInfo(Into.getContext(), CaptureInfo::none()));
  return Callee;
}

void Access::seal(CallInst &Masked) {
  IRBuilder<> Builder(&Masked);
  bool IsWrite = Masked.getType()->isVoidTy();
  Value *Where = Masked.getArgOperand(IsWrite);
  Value *Mask = Masked.getArgOperand(IsWrite + 1);
  Value *Data = Masked.getArgOperand(IsWrite ? 0 : 2);
  Type *Indices = Data->getType()->getWithNewType(Builder.getInt32Ty());
  PackedTraits Traits{
      Form::Indexed, true,
      uint16_t(Masked.getParamAlign(IsWrite).valueOrOne().value())};

  Value *Base = Where, *Index = nullptr;
  auto *Sum = dyn_cast<GEPOperator>(Where);
  if (!Where->getType()->isVectorTy()) {
    Traits.Kind =
        Masked.hasMetadata(BlendMark) ? Form::Blending : Form::Contiguous;
    Index = Builder.CreateStepVector(Indices);
  } else if (Sum && Sum->getPointerOperandType()->isPointerTy() &&
             Sum->getNumIndices() == 1 &&
             Sum->getSourceElementType() == Data->getType()->getScalarType()) {
    Base = Sum->getPointerOperand();
    Index = Sum->getOperand(1);
    if (Value *Narrow = nullptr; Masked.hasMetadata(NarrowMark) &&
                                 match(Index, m_ZExtOrSExt(m_Value(Narrow))) &&
                                 Narrow->getType() == Indices) {
      Traits.IsSigned = isa<SExtInst>(Index);
      Index = Narrow;
    }
  } else if ((Base = getSplatValue(Where))) {
    Index = Constant::getNullValue(Indices);
  } else {
    Traits.Kind = Form::Addressed;
    Base = Constant::getNullValue(Where->getType()->getScalarType());
    if (!match(Where, m_IntToPtr(m_Value(Index))))
      Index = Builder.CreatePtrToInt(
          Where, Indices->getWithNewType(Builder.getInt64Ty()));
  }

  FunctionType *Type = FunctionType::get(
      Masked.getType(),
      {Base->getType(), Index->getType(), Mask->getType(), Data->getType()},
      false);
  Masked.replaceAllUsesWith(Builder.CreateCall(
      declareSealed(*Masked.getModule(), Type, std::bit_cast<uint32_t>(Traits),
                    Traits.Kind != Form::Addressed),
      {Base, Index, Mask, Data}));
  Masked.eraseFromParent();
}

bool Access::isSealed(const Function &Callee) {
  return Callee.isIntrinsic() && Callee.getName().starts_with(Prefix);
}

Access::Access(CallInst &Sealed) : Call(&Sealed) {
  uint32_t Packed = 0;
  Sealed.getCalledFunction()
      ->getName()
      .drop_front(Prefix.size())
      .consumeInteger(10, Packed);
  Traits = std::bit_cast<PackedTraits>(Packed);
}

bool Access::isAllOn() const {
  constexpr unsigned EveryLane = 31;
  return match(mask(), m_AllOnes()) ||
         match(mask(), m_Intrinsic<Intrinsic::aarch64_sve_ptrue>(
                           m_SpecificInt(EveryLane)));
}

bool Access::hasConstantMask() const {
  if (isScalable())
    return isAllOn() || match(mask(), m_Zero());
  return match(mask(), m_ImmConstant());
}

bool Access::isKnownOff(unsigned Lane) const {
  if (!hasConstantMask() || isAllOn())
    return false;
  return isScalable() ||
         !cast<Constant>(mask())->getAggregateElement(Lane)->isOneValue();
}

Value *Access::advance(IRBuilderBase &Builder, Value *Anchor,
                       int64_t Offset) const {
  // Lanes that are on, and have one base, lie in one object.
  bool IsInBounds = hasConstantMask() && form() != Form::Addressed;
  return Builder.CreateGEP(element(), Anchor, Builder.getInt64(Offset), "",
                           IsInBounds ? GEPNoWrapFlags::inBounds()
                                      : GEPNoWrapFlags::none());
}

void Access::replaceWith(Value *Result) const {
  if (!isWrite())
    Call->replaceAllUsesWith(Result);
  Call->eraseFromParent();
}

} // namespace lanes::spmd
