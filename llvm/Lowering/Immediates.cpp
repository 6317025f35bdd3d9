#include "Lowering/Immediates.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace lanes {

static constexpr size_t MaxLateValues = 256;

std::optional<ValueList> fewValues(const Image &Tables,
                                   const format::Parameter &Parameter,
                                   const Facts &Known) {
  if (takesText(Tables, Parameter))
    return std::nullopt;
  SetVector<int64_t, ValueList> Values;
  for (const format::Span &Span : Tables.allowed(Parameter)) {
    if (!holds(Tables, Span.When, Known))
      continue;
    bool IsBits = Span.Kind == format::SpanKind::Bits;
    auto High = uint64_t(Span.High);
    for (uint64_t Next = IsBits ? 0 : Span.Low;;) {
      Values.insert(int64_t(Next));
      if (Values.size() > MaxLateValues)
        return std::nullopt;
      if (Next == High || (!IsBits && (!Span.Step || High - Next < Span.Step)))
        break;
      // The carry passes over the bits that are not in the mask.
      Next = IsBits ? (Next - High) & High : Next + Span.Step;
    }
  }
  return Values.takeVector();
}

bool isAllowedElsewhere(const IntrinsicRef &Callee, unsigned Index,
                        int64_t Value, const Triple &Target) {
  return ownerOf(Target).anyProcessor([&](const TargetFacts &Other) {
    return allows(*Callee.Tables, Callee.parameterFor(Index), Value, Other) &&
           holds(*Callee.Tables, Callee.Record->Requires, Other);
  });
}

int64_t withoutStrayBits(const Image &Tables,
                         const format::Parameter &Parameter, int64_t Value,
                         const Facts &Known) {
  int64_t Flags = 0;
  for (const format::Span &Span : Tables.allowed(Parameter)) {
    if (Span.Kind != format::SpanKind::Bits)
      return Value;
    if (holds(Tables, Span.When, Known))
      Flags |= Span.High;
  }
  return Value & Flags;
}

SmallVector<CallInst *> switchOver(CallInst &Call, unsigned Operand,
                                   ArrayRef<int64_t> Values) {
  BasicBlock *Head = Call.getParent();
  BasicBlock *Tail = Head->splitBasicBlock(&Call);
  Head->getTerminator()->eraseFromParent();
  IRBuilder<> Builder(&Call);
  PHINode *Result = Call.use_empty()
                        ? nullptr
                        : Builder.CreatePHI(Call.getType(), Values.size());
  auto StartBlock = [&] {
    Builder.SetInsertPoint(
        BasicBlock::Create(Call.getContext(), "", Head->getParent(), Tail));
    return Builder.GetInsertBlock();
  };
  BasicBlock *Outside = StartBlock();
  Builder.CreateIntrinsic(Intrinsic::trap, {});
  Builder.CreateUnreachable();
  Builder.SetInsertPoint(Head);
  Value *Chosen = Call.getArgOperand(Operand);
  SwitchInst *Switch = Builder.CreateSwitch(Chosen, Outside, Values.size());

  SmallVector<CallInst *> Copies;
  for (int64_t Each : Values) {
    ConstantInt *Number = Builder.getInt(
        APInt(64, Each).sextOrTrunc(Chosen->getType()->getIntegerBitWidth()));
    // A set may hold the same bits as a signed and as an unsigned number.
    if (Switch->findCaseValue(Number) != Switch->case_default())
      continue;
    Switch->addCase(Number, StartBlock());
    Copies.push_back(Builder.Insert(cast<CallInst>(Call.clone())));
    Copies.back()->setArgOperand(Operand, Number);
    Builder.CreateBr(Tail);
    if (Result)
      Result->addIncoming(Copies.back(), Builder.GetInsertBlock());
  }
  if (Result)
    Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
  return Copies;
}

} // namespace lanes
