#include "Lowering/Loops.h"

using namespace llvm;

namespace lanes {

Gap::Gap(IRBuilderBase &Builder)
    : Builder(Builder), Before(Builder.GetInsertBlock()),
      After(Before->splitBasicBlock(Builder.GetInsertPoint())) {
  Before->getTerminator()->eraseFromParent();
  Builder.SetInsertPoint(Before);
}

BasicBlock *Gap::addBlock() const {
  return BasicBlock::Create(Builder.getContext(), "", Before->getParent(),
                            After);
}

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

Value *loop(IRBuilderBase &Builder, Value *First, Value *Stride, Value *Count,
            Value *Start, function_ref<Value *(Value *, Value *)> Body) {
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

} // namespace lanes
