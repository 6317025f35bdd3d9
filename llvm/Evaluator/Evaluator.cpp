#include "Evaluator/Evaluator.h"
#include "Evaluator/Fold.h"
#include "Evaluator/OperationTable.h"
#include "lanes/Program.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace lanes {

static constexpr size_t MaxOperands = 4096;
static constexpr unsigned MaxDepth = 64;
static constexpr unsigned MaxSteps = 250'000;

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

Error Evaluator::inContext(const Twine &Place, Error Failure) {
  if (Failure.isA<NoMeaning>())
    return Failure;
  return createStringError(Place + ": " + toString(std::move(Failure)));
}

/// The builder folds neither calls nor casts between vectors. A meaning
/// computes its shuffles with both, and on constants it should give a constant.
static void foldConstants(Operand &Made, const DataLayout &Layout) {
  if (auto *Known = dyn_cast_or_null<ConstantExpr>(Made.Val)) {
    Made.Val = ConstantFoldConstant(Known, Layout);
    return;
  }
  auto *Inst = dyn_cast_or_null<Instruction>(Made.Val);
  if (!Inst || isa<PHINode>(Inst) ||
      !all_of(Inst->operand_values(), IsaPred<Constant>))
    return;
  Constant *Folded = ConstantFoldInstruction(Inst, Layout);
  if (!Folded)
    return;
  Made.Val = Folded;
  // Anything else may be an argument, which other steps still hold.
  if (isa<CallInst, FreezeInst>(Inst) && Inst->use_empty())
    Inst->eraseFromParent();
}

Error Evaluator::runSteps(Step Current, size_t Values) {
  Frame &Program = Current.Program;
  const Image &Tables = Program.Tables;
  SaveAndRestore Nested(Depth, Depth + 1);
  if (Depth > MaxDepth)
    return createStringError("steps nest more than " + Twine(MaxDepth) +
                             " deep");
  SmallVector<Operand, 8> Operands;
  while (Program.Values.size() < Values) {
    std::optional<ProgramStep> Next = takeStep(Program.Code);
    if (!Next)
      break;
    if (!StepsLeft--)
      return createStringError("it takes more than " + Twine(MaxSteps) +
                               " steps");
    const Operation *Op = operation(Tables, Next->Operation);
    if (!Op)
      return createStringError("there is no operation '" +
                               Tables.string(Next->Operation) + "'");
    Operands.clear();
    for (uint32_t Word : Next->Operands) {
      Outcome X = decode(Tables, Word, Program.Values);
      if (!X)
        return X.takeError();
      append_range(Operands, X->List.value_or(ArrayRef(*X)));
      if (Operands.size() > MaxOperands)
        return createStringError("a step has more than " + Twine(MaxOperands) +
                                 " operands");
    }
    Current.Operands = Operands;
    // The steps that this one governs are numbered after it.
    size_t Place = Program.Values.size();
    Program.Values.emplace_back();
    Outcome Made = perform(*Op, Current);
    if (!Made && Program.Values.size() > Place + 1)
      return Made.takeError();
    if (!Made)
      return inContext("in '" + Op->Name + "'", Made.takeError());
    if (Emulated)
      foldConstants(*Made, Into.getDataLayout());
    Program.Values[Place] = *Made;
  }
  return Error::success();
}

Error Frame::skipBlock(int64_t Steps) {
  for (; Steps > 0; --Steps) {
    if (!takeStep(Code))
      return createStringError("the program is malformed");
    Values.emplace_back();
  }
  return Error::success();
}

Outcome Evaluator::runBlock(const Step &Owner, int64_t Steps) {
  SmallVectorImpl<Operand> &Values = Owner.Program.Values;
  size_t Start = Values.size();
  if (Error Failure = runSteps(Owner, Start + Steps))
    return Failure;
  if (Steps < 1 || Values.size() != Start + Steps)
    return createStringError("the program is malformed");
  Operand Last = Values.back();
  // What a block makes does not exist on every path past it.
  fill(drop_begin(Values, Start), Operand());
  return Last;
}

Expected<Value *> Evaluator::run(IRBuilderBase &Builder,
                                 const IntrinsicRef &Callee,
                                 const format::Lowering &Lowering,
                                 ArrayRef<Operand> Arguments,
                                 const Facts &Known, bool MayContract) {
  Arena.Reset();
  StepsLeft = MaxSteps;
  const Image &Tables = *Callee.Tables;
  if (!Emulated || Emulated->AssumesMissingMeanings)
    return runProgram(Builder, Callee, Lowering, Arguments, Known, MayContract);
  Outcome Returns = typeOf(Tables, Callee.Record->Returns);
  if (!Returns)
    return Returns.takeError();
  std::optional<IntrinsicRef> Whole =
      findMeaning(Tables.string(Callee.Record->Name), Returns->Ty, Arguments);
  if (!Whole)
    return runProgram(Builder, Callee, Lowering, Arguments, Known, MayContract);
  Frame Empty{Tables, {}, {}};
  return runMeaning({Builder, {}, Known, MayContract, Arena, *this, Empty},
                    *Whole, Returns->Ty, Arguments);
}

Expected<Value *> Evaluator::runProgram(IRBuilderBase &Builder,
                                        const IntrinsicRef &Callee,
                                        const format::Lowering &Lowering,
                                        ArrayRef<Operand> Arguments,
                                        const Facts &Known, bool MayContract) {
  const Image &Tables = *Callee.Tables;
  size_t Fixed = Callee.parameters().size() - Callee.isVariadic();
  Frame Program{Tables, Tables.code(Lowering), {}};
  auto &[_, Code, Values] = Program;
  append_range(Values, Arguments.take_front(Fixed));
  if (Callee.isVariadic())
    Values.emplace_back().List = Arguments.drop_front(Fixed);
  Step Current{Builder, {},    Known,   MayContract,
               Arena,   *this, Program, Arguments};
  if (Error Failure = runSteps(Current, SIZE_MAX))
    return Failure;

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
