#include "Sanitizers/LaneLoop.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {
namespace {

/// Sets of lanes. A scalable one is a mask. A fixed one is an integer, which
/// any target handles well, with a spare bit so that every shift is in range.
struct LaneSets {
  IRBuilderBase &Builder;
  Type *Index;

  Value *of(Value *Mask) const {
    auto *Fixed = dyn_cast<FixedVectorType>(Mask->getType());
    if (!Fixed)
      return Mask;
    if (Builder.GetInsertBlock()->getDataLayout().isBigEndian())
      Mask = Builder.CreateVectorReverse(Mask);
    unsigned Lanes = Fixed->getNumElements();
    return Builder.CreateZExt(
        Builder.CreateBitCast(Mask, Builder.getIntNTy(Lanes)),
        Builder.getIntNTy(Lanes + 1));
  }

  Value *hasAny(Value *Set) const {
    return Set->getType()->isVectorTy() ? Builder.CreateOrReduce(Set)
                                        : Builder.CreateIsNotNull(Set);
  }

  /// The count of lanes, if it has none.
  Value *first(Value *Set) const {
    if (Set->getType()->isVectorTy())
      return Builder.CreateCountTrailingZeroElems(Index, Set, false);
    return Builder.CreateZExtOrTrunc(
        Builder.CreateBinaryIntrinsic(Intrinsic::cttz, Set, Builder.getFalse()),
        Index);
  }

  /// \p Set without the lanes before \p Lane.
  Value *from(Value *Set, Value *Lane) const {
    Type *Ty = Set->getType();
    if (Ty->isVectorTy())
      return Builder.CreateAnd(Set,
                               Builder.CreateNot(Builder.CreateIntrinsic(
                                   Intrinsic::get_active_lane_mask, {Ty, Index},
                                   {ConstantInt::get(Index, 0), Lane})));
    return Builder.CreateAnd(
        Set, Builder.CreateShl(Constant::getAllOnesValue(Ty),
                               Builder.CreateZExtOrTrunc(Lane, Ty)));
  }
};

} // namespace

/// \p Body gets the first place and the length of each run of active lanes.
/// Unless it \p Joins them, each lane is a run.
static void forEachRun(IRBuilderBase &Builder, const Footprint &Piece,
                       bool Joins, LoopBody Body) {
  LaneSets Sets{Builder, Piece.Size->getType()};
  Value *Active = Sets.of(Piece.Mask);
  BasicBlock *Before = Builder.GetInsertBlock();
  BasicBlock *After = Before->splitBasicBlock(Builder.GetInsertPoint());
  auto AddBlock = [&] {
    return BasicBlock::Create(Builder.getContext(), "", Before->getParent(),
                              After);
  };
  BasicBlock *Test = AddBlock(), *Turn = AddBlock();
  Before->getTerminator()->setSuccessor(0, Test);

  Builder.SetInsertPoint(Test);
  PHINode *Left = Builder.CreatePHI(Active->getType(), 2);
  Left->addIncoming(Active, Before);
  Builder.CreateCondBr(Sets.hasAny(Left), Turn, After);

  Builder.SetInsertPoint(Turn);
  Value *First = Sets.first(Left);
  Value *Lanes =
      Joins ? Builder.CreateSub(
                  Sets.first(Sets.from(Builder.CreateNot(Left), First)), First)
            : ConstantInt::get(Sets.Index, 1);
  Left->addIncoming(Sets.from(Left, Builder.CreateAdd(First, Lanes)), Turn);
  Builder.SetInsertPoint(Builder.CreateBr(Test));
  Body(First, Lanes);
  Builder.SetInsertPoint(After, After->begin());
}

static Value *laneSize(IRBuilderBase &Builder, const Footprint &Piece) {
  return Builder.CreateMul(
      Piece.Size, ConstantInt::get(Piece.Size->getType(), Piece.Fields));
}

/// It adds for the one lane, since MSan cannot follow a sum of a pointer and a
/// scalable vector.
static Value *pickAddress(IRBuilderBase &Builder, Value *Addresses,
                          Value *Place) {
  auto Pick = [&](Value *X) {
    return X->getType()->isVectorTy() ? Builder.CreateExtractElement(X, Place)
                                      : X;
  };
  auto *Sum = dyn_cast<GetElementPtrInst>(Addresses);
  if (!Sum || Sum->getNumIndices() != 1)
    return Pick(Addresses);
  // In integers, as the base may be null or lie in another object.
  Type *Index = Place->getType();
  Value *Base = Builder.CreatePtrToInt(Pick(Sum->getPointerOperand()), Index);
  Value *Steps = Builder.CreateSExtOrTrunc(Pick(Sum->getOperand(1)), Index);
  Value *Step = Builder.CreateTypeSize(
      Index,
      Sum->getDataLayout().getTypeAllocSize(Sum->getSourceElementType()));
  return Builder.CreateIntToPtr(
      Builder.CreateAdd(Base, Builder.CreateMul(Steps, Step)),
      Builder.getPtrTy());
}

static Value *addressOf(IRBuilderBase &Builder, const Footprint &Piece,
                        Value *Place) {
  if (Piece.Address->getType()->isVectorTy())
    return pickAddress(Builder, Piece.Address, Place);
  Value *Lane = Builder.CreateLShr(Place, Log2_32(Piece.Spacing));
  return Builder.CreatePtrAdd(
      Piece.Address, Builder.CreateMul(Lane, laneSize(Builder, Piece)));
}

void forEachLane(IRBuilderBase &Builder, const Footprint &Piece,
                 LoopBody Body) {
  forEachRun(Builder, Piece, false, [&](Value *Place, Value *) {
    Body(addressOf(Builder, Piece, Place), Place);
  });
}

void forEachRange(IRBuilderBase &Builder, const Footprint &Piece,
                  LoopBody Body) {
  if (!Piece.Mask)
    return Body(Piece.Address, Piece.Size);
  bool Joins = Piece.Spacing == 1 && Piece.Address->getType()->isPointerTy();
  forEachRun(Builder, Piece, Joins, [&](Value *Place, Value *Lanes) {
    Value *Address = addressOf(Builder, Piece, Place);
    Body(Address, Builder.CreateMul(Lanes, laneSize(Builder, Piece)));
  });
}

} // namespace lanes
