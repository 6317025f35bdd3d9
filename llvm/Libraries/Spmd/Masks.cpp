#include "Libraries/Spmd/Masks.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace lanes::spmd {

static bool isPrefix(Value *Mask) {
  using namespace Intrinsic;
  auto *Call = dyn_cast<IntrinsicInst>(Mask);
  return Call && is_contained<ID>({get_active_lane_mask, aarch64_sve_ptrue,
                                   aarch64_sve_whilelo, aarch64_sve_whilels,
                                   aarch64_sve_whilelt, aarch64_sve_whilele},
                                  Call->getIntrinsicID());
}

bool startsAtFirstLane(Value *Mask) {
  auto *Phi = dyn_cast<PHINode>(Mask);
  return Phi ? all_of(Phi->incoming_values(), isPrefix) : isPrefix(Mask);
}

static unsigned countLanes(Value *Mask) {
  return cast<FixedVectorType>(Mask->getType())->getNumElements();
}

Value *maskBits(IRBuilderBase &Builder, Value *Mask) {
  if (Builder.GetInsertBlock()->getDataLayout().isBigEndian())
    Mask = Builder.CreateVectorReverse(Mask);
  return Builder.CreateBitCast(Mask, Builder.getIntNTy(countLanes(Mask)));
}

Value *firstLaneOn(IRBuilderBase &Builder, Value *Mask) {
  if (Mask->getType()->isScalableTy())
    return Builder.CreateCountTrailingZeroElems(Builder.getInt64Ty(), Mask,
                                                /*ZeroIsPoison=*/false);
  return Builder.CreateZExt(
      Builder.CreateBinaryIntrinsic(Intrinsic::cttz, maskBits(Builder, Mask),
                                    Builder.getFalse()),
      Builder.getInt64Ty());
}

Value *lastValueOn(IRBuilderBase &Builder, Value *Vector, Value *Mask) {
  if (Mask->getType()->isScalableTy())
    return Builder.CreateIntrinsic(Intrinsic::aarch64_sve_lastb,
                                   {Vector->getType()}, {Mask, Vector});
  unsigned Width = countLanes(Mask) > 32 ? 64 : 32;
  Value *Above = Builder.CreateBinaryIntrinsic(
      Intrinsic::ctlz,
      Builder.CreateZExt(maskBits(Builder, Mask), Builder.getIntNTy(Width)),
      Builder.getTrue());
  return Builder.CreateExtractElement(Vector,
                                      Builder.CreateXor(Above, Width - 1));
}

Value *emitEither(IRBuilderBase &Builder, Value *Test,
                  function_ref<Value *()> IfSet,
                  function_ref<Value *()> IfClear) {
  if (Test == Builder.getTrue())
    return IfSet();
  Instruction *Next = &*Builder.GetInsertPoint();
  Instruction *Then = nullptr, *Else = nullptr;
  SplitBlockAndInsertIfThenElse(Test, Next->getIterator(), &Then, &Else);
  Builder.SetInsertPoint(Then);
  Value *First = IfSet();
  Builder.SetInsertPoint(Else);
  Value *Second = IfClear();
  Builder.SetInsertPoint(Next);
  if (!Second)
    return nullptr;
  PHINode *Either = Builder.CreatePHI(Second->getType(), 2);
  Either->addIncoming(First, Then->getParent());
  Either->addIncoming(Second, Else->getParent());
  return Either;
}

} // namespace lanes::spmd
