#include "Evaluator/Coercion.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

bool arePredicates(Type *One, Type *Other) {
  auto IsPredicate = [](Type *Ty) {
    auto *Vector = dyn_cast<VectorType>(Ty);
    return Vector && Ty->isIntOrIntVectorTy(1) &&
           isPowerOf2_32(Vector->getElementCount().getKnownMinValue());
  };
  return IsPredicate(One) && IsPredicate(Other) &&
         One->isScalableTy() == Other->isScalableTy();
}

/// The bit of a wide lane is that of its first byte, and the others are clear.
static Value *convertPredicate(IRBuilderBase &Builder, Value *From, Type *To) {
  if (To->isScalableTy())
    return ownerOf(Builder.GetInsertBlock()->getModule()->getTargetTriple())
        .convertPredicate(Builder, From, To);
  unsigned Have = cast<FixedVectorType>(From->getType())->getNumElements();
  unsigned Wanted = cast<FixedVectorType>(To)->getNumElements();
  SmallVector<int, 32> Picks(Wanted, int(Have));
  for (unsigned Lane = 0; Lane < Wanted; ++Lane)
    if (Lane * Have % Wanted == 0)
      Picks[Lane] = int(Lane * Have / Wanted);
  return Builder.CreateShuffleVector(
      From, Constant::getNullValue(From->getType()), Picks);
}

unsigned countParts(Type *Ty) {
  if (Ty->isArrayTy())
    return Ty->getArrayNumElements();
  return Ty->isStructTy() ? Ty->getStructNumElements() : 0;
}

static Value *coerceParts(IRBuilderBase &Builder, Value *From, Type *To) {
  Value *Whole = PoisonValue::get(To);
  for (unsigned Index = 0; Index < countParts(To); ++Index) {
    Value *Part = coerce(Builder, Builder.CreateExtractValue(From, Index),
                         ExtractValueInst::getIndexedType(To, Index));
    if (!Part)
      return nullptr;
    Whole = Builder.CreateInsertValue(Whole, Part, Index);
  }
  return Whole;
}

static Value *coerceInMemory(IRBuilderBase &Builder, Value *From, Type *To) {
  BasicBlock &Entry = Builder.GetInsertBlock()->getParent()->getEntryBlock();
  const DataLayout &Layout = Entry.getDataLayout();
  Type *Larger =
      Layout.getTypeAllocSize(To) > Layout.getTypeAllocSize(From->getType())
          ? To
          : From->getType();
  AllocaInst *Slot = IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Larger);
  Builder.CreateAlignedStore(From, Slot, Slot->getAlign());
  return Builder.CreateAlignedLoad(To, Slot, Slot->getAlign());
}

Value *coerce(IRBuilderBase &Builder, Value *From, Type *To) {
  Type *Have = From->getType();
  if (Have == To)
    return From;
  if (Have->isPointerTy() && To->isPointerTy())
    return Builder.CreateAddrSpaceCast(From, To);
  if (arePredicates(Have, To))
    return convertPredicate(Builder, From, To);
  if (Have->isIntegerTy() && To->isIntegerTy())
    return Builder.CreateZExtOrTrunc(From, To);
  if (CastInst::isBitCastable(Have, To))
    return Builder.CreateBitCast(From, To);
  if (countParts(To) && countParts(To) == countParts(Have))
    return coerceParts(Builder, From, To);
  if (countParts(Have) == 1)
    return coerce(Builder, Builder.CreateExtractValue(From, 0), To);
  if (countParts(To) == 1) {
    Value *Inner =
        coerce(Builder, From, ExtractValueInst::getIndexedType(To, 0));
    return Inner ? Builder.CreateInsertValue(PoisonValue::get(To), Inner, 0)
                 : nullptr;
  }
  auto IsFixed = [](Type *Ty) { return Ty->isSized() && !Ty->isScalableTy(); };
  return IsFixed(Have) && IsFixed(To) ? coerceInMemory(Builder, From, To)
                                      : nullptr;
}

} // namespace lanes
