// The branches and loops of OpenCL's copies, collectives and atomics.

#include "Libraries/OpenCL/Loops.h"
#include "Libraries/OpenCL/Hooks.h"
#include "Libraries/OpenCL/Scratch.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {

namespace {

/// The builder is left at the end of Before, which has no terminator yet.
struct Gap {
  explicit Gap(IRBuilderBase &Builder)
      : Builder(Builder), Before(Builder.GetInsertBlock()),
        After(Before->splitBasicBlock(Builder.GetInsertPoint())) {
    Before->getTerminator()->eraseFromParent();
    Builder.SetInsertPoint(Before);
  }
  Gap(const Gap &) = delete;
  ~Gap() { Builder.SetInsertPoint(After, After->begin()); }

  BasicBlock *addBlock() const {
    return BasicBlock::Create(Builder.getContext(), "", Before->getParent(),
                              After);
  }

  IRBuilderBase &Builder;
  BasicBlock *Before;
  BasicBlock *After;
};

} // namespace

Value *repeat(IRBuilderBase &Builder, Value *Start,
              function_ref<Turn(Value *)> Body) {
  Gap Blocks(Builder);
  BasicBlock *Loop = Blocks.addBlock();
  Builder.CreateBr(Loop);
  Builder.SetInsertPoint(Loop);
  PHINode *Running = Builder.CreatePHI(Start->getType(), 2);
  auto [Next, GoesOn] = Body(Running);
  Running->addIncoming(Start, Blocks.Before);
  Running->addIncoming(Next, Loop);
  Builder.CreateCondBr(GoesOn, Loop, Blocks.After);
  return Running;
}

/// Runs \p Body for First, First + Stride ... below \p Count. It gets the index
/// and a running value, if there is a \p Start, and gives the next one.
static Value *loop(IRBuilderBase &Builder, Value *First, Value *Stride,
                   Value *Count, Value *Start,
                   function_ref<Value *(Value *, Value *)> Body) {
  Gap Blocks(Builder);
  BasicBlock *Test = Blocks.addBlock(), *Round = Blocks.addBlock();
  Builder.CreateBr(Test);
  Builder.SetInsertPoint(Test);
  PHINode *Index = Builder.CreatePHI(First->getType(), 2);
  PHINode *Running = Start ? Builder.CreatePHI(Start->getType(), 2) : nullptr;
  Builder.CreateCondBr(Builder.CreateICmpULT(Index, Count), Round,
                       Blocks.After);
  Builder.SetInsertPoint(Round);
  Value *Next = Body(Index, Running);
  Index->addIncoming(First, Blocks.Before);
  Index->addIncoming(Builder.CreateAdd(Index, Stride), Round);
  if (Running) {
    Running->addIncoming(Start, Blocks.Before);
    Running->addIncoming(Next, Round);
  }
  Builder.CreateBr(Test);
  return Running;
}

static Outcome storeIf(const Step &S) {
  Gap Blocks(S.Builder);
  BasicBlock *Store = Blocks.addBlock();
  S.Builder.CreateCondBr(S[0].Val, Store, Blocks.After);
  S.Builder.SetInsertPoint(Store);
  S.Builder.CreateAlignedStore(S[1].Val, S[2].Val, S[2].PointeeAlign);
  S.Builder.CreateBr(Blocks.After);
  return S.nothing();
}

static Outcome copy(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  Type *Element = S[0].Ty;
  const Operand &To = S[1], &From = S[3];
  loop(Builder, S[5].Val, S[6].Val, S[7].Val, nullptr,
       [&](Value *Index, Value *) {
         auto Place = [&](const Operand &Base, const Operand &Stride) {
           return Builder.CreateGEP(
               Element, Base.Val,
               Builder.CreateMul(Index, S.adapt(Stride, Index->getType())));
         };
         Value *Moved = Builder.CreateAlignedLoad(Element, Place(From, S[4]),
                                                  From.PointeeAlign);
         return Builder.CreateAlignedStore(Moved, Place(To, S[2]),
                                           To.PointeeAlign);
       });
  return S.nothing();
}

/// Takes a word, the lane that each lane wants it from, and the number of
/// lanes.
static Outcome askEachLane(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  return S[0].with(
      loop(Builder, Builder.getInt32(0), Builder.getInt32(1), S[2].Val,
           S[0].Val, [&](Value *Lane, Value *Found) {
             Value *Offered = Builder.CreateIntrinsic(
                 Intrinsic::amdgcn_readlane, S[0].Ty, {S[0].Val, Lane});
             return Builder.CreateSelect(Builder.CreateICmpEQ(S[1].Val, Lane),
                                         Offered, Found);
           }));
}

static Outcome scratch(const Step &S) {
  Operand Result = Operand::of(getOrInsertScratch(S.module()));
  Result.Pointee = S.Builder.getInt64Ty();
  Result.PointeeAlign = Align(8);
  return Result;
}

ArrayRef<Operation> loopHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"opencl.storeIf", {Value, Value, Value}, storeIf},
      {"opencl.copy", {Type, Values}, copy},
      {"opencl.askEachLane", {Value, Value, Value}, askEachLane},
      {"opencl.scratch", {}, scratch},
  };
  return Table;
}

} // namespace lanes::opencl
