// The branches and loops of OpenCL's copies, collectives and atomics.

#include "Evaluator/OperationTable.h"
#include "Libraries/OpenCL/Hooks.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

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

/// Runs \p Body for First, First + Stride ... below \p Count. It gets the index
/// and a running value, if there is a \p Start, and gives the next one.
static Value *loop(IRBuilderBase &Builder, Value *First, Value *Stride,
                   Value *Count, Value *Start,
                   function_ref<Value *(Value *, Value *)> Body) {
  Gap Blocks(Builder);
  BasicBlock *Test = Blocks.addBlock(), *Turn = Blocks.addBlock();
  Builder.CreateBr(Test);
  Builder.SetInsertPoint(Test);
  PHINode *Index = Builder.CreatePHI(First->getType(), 2);
  PHINode *Running = Start ? Builder.CreatePHI(Start->getType(), 2) : nullptr;
  Builder.CreateCondBr(Builder.CreateICmpULT(Index, Count), Turn, Blocks.After);
  Builder.SetInsertPoint(Turn);
  Value *Next = Body(Index, Running);
  Index->addIncoming(First, Blocks.Before);
  Index->addIncoming(Builder.CreateAdd(Index, Stride), Turn);
  if (Running) {
    Running->addIncoming(Start, Blocks.Before);
    Running->addIncoming(Next, Turn);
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

static Outcome fold(const Step &S) {
  const Operation &Combine = *findOperation(S.text(0), false);
  const Operand &Start = S[1];
  IRBuilderBase &Builder = S.Builder;
  return Start.with(
      loop(Builder, Builder.getInt32(0), Builder.getInt32(1), S[3].Val,
           Start.Val, [&](Value *Index, Value *Running) {
             Value *Next = Builder.CreateLoad(
                 Start.Ty, Builder.CreateGEP(Start.Ty, S[2].Val, Index));
             std::array Pair = {Start.with(Running), Start.with(Next)};
             Step Inner = S;
             Inner.Operands = Pair;
             return cantFail(Combine.Build(Inner)).Val;
           }));
}

static Outcome scratch(const Step &S) {
  // 1024 work-items are 32 waves at most.
  Type *Room = ArrayType::get(S.Builder.getInt64Ty(), 32);
  StringRef Name = "lanes.collective";
  Operand Result = Operand::of(S.module().getOrInsertGlobal(Name, Room, [&] {
    auto *Memory = new GlobalVariable(
        S.module(), Room, false, GlobalValue::InternalLinkage,
        PoisonValue::get(Room), Name, nullptr, GlobalValue::NotThreadLocal,
        AMDGPUAS::LOCAL_ADDRESS);
    Memory->setAlignment(Align(8));
    return Memory;
  }));
  Result.Pointee = S[0].Ty;
  Result.PointeeAlign = S.module().getDataLayout().getABITypeAlign(S[0].Ty);
  return Result;
}

ArrayRef<Operation> loopHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"opencl.storeIf", {Value, Value, Value}, storeIf},
      {"opencl.copy", {Type, Values}, copy},
      {"opencl.fold", {Text, Value, Value, Value}, fold},
      {"opencl.scratch", {Type}, scratch},
  };
  return Table;
}

} // namespace lanes::opencl
