// Choice and repetition. Each governs the blocks of steps that follow it, and a
// block's value is that of its last step.

#include "Evaluator/Evaluator.h"
#include "Evaluator/OperationTable.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace lanes {

static Outcome runKnownSide(const Step &S, bool IsFirst) {
  if (!IsFirst)
    if (Error Failure = S.Program.skipBlock(S.number(1)))
      return Failure;
  Outcome Result = S.Engine.runBlock(S, S.number(IsFirst ? 1 : 2));
  if (Result && IsFirst)
    if (Error Failure = S.Program.skipBlock(S.number(2)))
      return Failure;
  return Result;
}

/// (when test, stepsIfSet, stepsIfClear)
static Outcome when(const Step &S) {
  if (std::optional<int64_t> Known = S[0].integer())
    return runKnownSide(S, *Known);
  if (!S[0].Ty->isIntegerTy(1))
    return wrongType("one truth value", S[0].Ty);

  IRBuilderBase &Builder = S.Builder;
  Instruction *Rest = &*Builder.GetInsertPoint();
  std::array<Instruction *, 2> Ends = {};
  SplitBlockAndInsertIfThenElse(S[0].Val, Rest, &Ends.front(), &Ends.back());
  std::array<Operand, 2> Sides;
  for (auto [Index, End] : enumerate(Ends)) {
    Builder.SetInsertPoint(End);
    if (Error Failure =
            S.Engine.runBlock(S, S.number(Index + 1)).moveInto(Sides[Index]))
      return Failure;
  }
  Builder.SetInsertPoint(Rest);
  if (!Sides[0].Val || !Sides[1].Val)
    return S.nothing();
  if (Sides[0].Ty != Sides[1].Ty)
    return wrongType(printType(Sides[0].Ty), Sides[1].Ty);
  PHINode *Joined = Builder.CreatePHI(Sides[0].Ty, 2);
  for (auto [Side, End] : zip(Sides, Ends))
    Joined->addIncoming(Side.Val, End->getParent());
  return Sides[0].with(Joined);
}

/// (repeat count, first, steps). Within the block, this step's value is that of
/// the turn before, and the value before it is the number of the turn.
static Outcome repeat(const Step &S) {
  Frame &Program = S.Program;
  size_t Start = Program.Values.size();
  ArrayRef<uint32_t> Block = Program.Code;
  if (Start < 2)
    return createStringError("the program is malformed");
  Operand Carried = S[1];
  for (int64_t Turn = 0; Turn < S.number(0); ++Turn) {
    Program.Values[Start - 2] = Operand::literal(S.Builder.getContext(), Turn);
    Program.Values[Start - 1] = Carried;
    if (Error Failure = S.Engine.runBlock(S, S.number(2)).moveInto(Carried))
      return Failure;
    Program.Values.truncate(Start);
    Program.Code = Block;
  }
  if (Error Failure = Program.skipBlock(S.number(2)))
    return Failure;
  return Carried;
}

/// Its operands, as one value.
static Outcome yield(const Step &S) {
  if (S.Operands.size() == 1)
    return S[0];
  Operand Result;
  Result.List = ArrayRef(S.Operands).copy(S.Arena);
  return Result;
}

ArrayRef<Operation> controlOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"when", {Value, Number, Number}, when},
      {"repeat", {Number, Value, Number}, repeat},
      {"yield", {Anything}, yield},
  };
  return Table;
}

} // namespace lanes
