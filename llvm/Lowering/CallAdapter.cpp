#include "Lowering/CallAdapter.h"
#include "Evaluator/Coercion.h"

using namespace llvm;

namespace lanes {

Value *CallAdapter::takeRaw() {
  return hasMore() ? Call.getArgOperand(Next++) : nullptr;
}

Value *CallAdapter::take(Type *Natural) {
  if (!hasMore())
    return nullptr;
  Type *Passed = Call.getArgOperand(Next)->getType();
  if (Passed->isPointerTy()) {
    Align Alignment = Call.getParamAlign(Next).valueOrOne();
    return Natural->isPointerTy()
               ? takeRaw()
               : Builder.CreateAlignedLoad(Natural, takeRaw(), Alignment);
  }
  if (!Natural->isStructTy() || Passed->isAggregateType())
    return coerce(Builder, takeRaw(), Natural);

  Value *Tuple = PoisonValue::get(Natural);
  for (auto [Index, PartType] : enumerate(Natural->subtypes())) {
    Value *Part = take(PartType);
    if (!Part)
      return nullptr;
    Tuple = Builder.CreateInsertValue(Tuple, Part, Index);
  }
  return Tuple;
}

void CallAdapter::undo() {
  while (Call.getPrevNode() != Before)
    Call.getPrevNode()->eraseFromParent();
}

bool CallAdapter::deliver(Value *Result) {
  if (!Result)
    return Call.getType()->isVoidTy();
  if (Call.hasStructRetAttr()) {
    Builder.CreateAlignedStore(Result, Call.getArgOperand(0),
                               Call.getParamAlign(0).valueOrOne());
    return true;
  }
  Value *Returned = coerce(Builder, Result, Call.getType());
  if (Returned)
    Call.replaceAllUsesWith(Returned);
  return Returned;
}

} // namespace lanes
