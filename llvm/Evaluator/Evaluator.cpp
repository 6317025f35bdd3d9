#include "Evaluator/Evaluator.h"
#include "Evaluator/Fold.h"
#include "Evaluator/OperationTable.h"
#include "lanes/Program.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

static constexpr size_t MaxOperands = 4096;

/// What \p Place asks for, if \p X is not that.
static const char *misfit(Slot Place, const Operand &X) {
  switch (Place) {
  case Slot::Value:
  case Slot::Values:
    return X.Val ? nullptr : "a value";
  case Slot::Type:
    return X.Ty ? nullptr : "a type";
  case Slot::Text:
    return X.Text ? nullptr : "a string";
  case Slot::Number:
    return X.integer() ? nullptr : "a constant integer";
  case Slot::Anything:
    return nullptr;
  case Slot::End:
    return "absent";
  }
  llvm_unreachable("unknown slot");
}

static Error checkSlots(const Operation &Op, ArrayRef<Operand> Operands) {
  auto Repeats = [](Slot Place) {
    return Place == Slot::Values || Place == Slot::Anything;
  };
  const Slot *Place = Op.Takes.data();
  for (auto [Index, X] : enumerate(Operands)) {
    if (const char *Wanted = misfit(*Place, X))
      return createStringError("operand " + Twine(Index + 1) + " must be " +
                               Wanted);
    Place += !Repeats(*Place);
  }
  if (*Place != Slot::End && !Repeats(*Place))
    return createStringError("too few operands");
  return Error::success();
}

static std::optional<Operand> foldLiterals(const Operation &Op, const Step &S) {
  SmallVector<KnownNumber, 3> Numbers;
  for (const Operand &X : S.Operands) {
    if (!X.Literal)
      return std::nullopt;
    Numbers.push_back({*X.Literal, X.IsTruth});
  }
  std::optional<KnownNumber> Known = fold(Op.Name, Numbers);
  if (!Known)
    return std::nullopt;
  if (!Known->IsTruth)
    return Operand::literal(S.Builder.getContext(), Known->Value);
  Operand Truth = Operand::of(S.Builder.getInt1(Known->Value));
  Truth.Literal = Known->Value;
  Truth.IsTruth = true;
  return Truth;
}

static Outcome perform(const Operation &Op, const Step &S) {
  if (Error Misfit = checkSlots(Op, S.Operands))
    return Misfit;
  if (std::optional<Operand> Known = foldLiterals(Op, S))
    return *Known;
  return Op.Build(S);
}

const Operation *Evaluator::operation(const Image &Tables,
                                      format::StringId Name) {
  const Operation *&Found = Operations[{&Tables, Name}];
  if (!Found)
    Found = findOperation(Tables.string(Name), Tables.isBuiltIn());
  return Found;
}

Outcome Evaluator::decode(const Image &Tables, uint32_t Word,
                          ArrayRef<Operand> Values) {
  uint32_t Index = operandIndex(Word);
  switch (operandKind(Word)) {
  case format::OperandKind::Value:
    if (Index >= Values.size())
      return createStringError("a value is used before it is made");
    return Values[Index];
  case format::OperandKind::Type:
    return typeOf(Tables, Index);
  case format::OperandKind::Integer:
    return Operand::literal(Into.getContext(), Tables.integer(Index));
  case format::OperandKind::Text:
    return Operand::text(Tables.string(Index));
  }
  llvm_unreachable("the tag has two bits");
}

Expected<Value *> Evaluator::run(IRBuilderBase &Builder,
                                 const IntrinsicRef &Callee,
                                 const format::Lowering &Lowering,
                                 ArrayRef<Operand> Arguments,
                                 const Facts &Known, bool MayContract) {
  const Image &Tables = *Callee.Tables;
  Arena.Reset();
  size_t Fixed = Callee.parameters().size() - Callee.isVariadic();
  SmallVector<Operand, 16> Values(Arguments.take_front(Fixed));
  if (Callee.isVariadic())
    Values.emplace_back().List = Arguments.drop_front(Fixed);

  ArrayRef<uint32_t> Code = Tables.code(Lowering);
  SmallVector<Operand, 8> Operands;
  Step Current{Builder, {}, Known, MayContract, Arena, Arguments};
  while (std::optional<ProgramStep> Next = takeStep(Code)) {
    const Operation *Op = operation(Tables, Next->Operation);
    if (!Op)
      return createStringError("there is no operation '" +
                               Tables.string(Next->Operation) + "'");
    Operands.clear();
    for (uint32_t Word : Next->Operands) {
      Outcome X = decode(Tables, Word, Values);
      if (!X)
        return X.takeError();
      append_range(Operands, X->List.value_or(ArrayRef(*X)));
      if (Operands.size() > MaxOperands)
        return createStringError("a step has more than " + Twine(MaxOperands) +
                                 " operands");
    }
    Current.Operands = Operands;
    Outcome Made = perform(*Op, Current);
    if (!Made)
      return createStringError("in '" + Op->Name +
                               "': " + toString(Made.takeError()));
    Values.push_back(*Made);
  }

  if (Code.size() != 1)
    return createStringError("the program is malformed");
  Outcome Wanted = typeOf(Tables, Callee.Record->Returns);
  if (!Wanted)
    return Wanted.takeError();
  if (Wanted->Ty->isVoidTy())
    return nullptr;
  Outcome Result = decode(Tables, Code[0], Values);
  if (!Result)
    return Result.takeError();
  if (!Result->Val)
    return createStringError("the lowering gives no value");
  Value *Val =
      Result->Literal ? Current.adapt(*Result, Wanted->Ty) : Result->Val;
  // The language decides the address space, so the caller converts it.
  if (Val->getType() != Wanted->Ty &&
      !(Val->getType()->isPointerTy() && Wanted->Ty->isPointerTy()))
    return wrongType("a result of type " + printType(Wanted->Ty),
                     Val->getType());
  return Val;
}

} // namespace lanes
