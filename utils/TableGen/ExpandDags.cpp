// Dags: answers what is known now, and writes the rest as a program.

#include "Evaluator/Fold.h"
#include "Expander.h"
#include "lanes/Program.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace lanes {

static constexpr unsigned MaxValues = 10'000;

static void splice(std::vector<Term> &Into, Term X) {
  if (X.Is != Term::List)
    Into.push_back(std::move(X));
  else
    for (Term &Item : X.Items)
      splice(Into, std::move(Item));
}

void Expander::expectOperands(const DagInit &Dag, unsigned Count) {
  if (Dag.getNumArgs() != Count)
    fail(describe(evaluate(Dag.getOperator())) + " takes " + Twine(Count) +
         " operands, not " + Twine(Dag.getNumArgs()));
}

Term Expander::evaluateOperand(const DagInit &Dag, unsigned Index) {
  if (!isa<UnsetInit>(Dag.getArg(Index)))
    return evaluate(Dag.getArg(Index));
  StringRef Wanted = Dag.getArgNameStr(Index);
  for (const auto &[Name, X] : reverse(drop_begin(Current.Names, HiddenNames)))
    if (Name == Wanted)
      return charge(X);
  if (is_contained(make_first_range(Current.Names), Wanted))
    fail("a fragment uses $" + Wanted + ", which it is not given");
  fail("nothing is called $" + Wanted);
}

std::vector<Term> Expander::evaluateOperands(const DagInit &Dag) {
  std::vector<Term> Operands;
  for (unsigned Index = 0; Index < Dag.getNumArgs(); ++Index)
    splice(Operands, evaluateOperand(Dag, Index));
  return Operands;
}

static bool matches(const Term &X, const Term &Y) {
  if (Y.Is == Term::List)
    return any_of(Y.Items, [&](const Term &Item) { return matches(X, Item); });
  if (X.Ty || Y.Ty)
    return X.Ty == Y.Ty;
  if (X.isKnown() && Y.isKnown())
    return X.Integer == Y.Integer;
  return X.Is == Y.Is && X.Def == Y.Def && X.String == Y.String;
}

Term Expander::answerQuery(StringRef Name, const DagInit &Dag) {
  if (Name == "is" || Name == "isNot") {
    expectOperands(Dag, 2);
    return Term::truth(matches(evaluateOperand(Dag, 0),
                               evaluateOperand(Dag, 1)) == (Name == "is"));
  }
  expectOperands(Dag, 1);
  const TypeNode &Ty = asType(evaluateOperand(Dag, 0));
  if (Name == "partsIn")
    return Term::number(Ty.Kind == format::TypeKind::Tuple ? Ty.Size : 1);
  return Term::number(Name == "bitsIn" ? Ty.element().Size : Ty.lanes());
}

Term Expander::evaluateStructure(StringRef Name, const DagInit &Dag) {
  Term Result;
  if (Name == "seq") {
    for (unsigned Index = 0; Index < Dag.getNumArgs(); ++Index) {
      Result = evaluateOperand(Dag, Index);
      if (Dag.getArgName(Index))
        Current.Names.emplace_back(Dag.getArgNameStr(Index), Result);
    }
    return Result;
  }
  if (Name == "when")
    return evaluateWhen(Dag);
  if (Name == "repeat")
    return evaluateRepeat(Dag);
  if (Name == "library")
    fail("'library' must be the whole lowering");
  expectOperands(Dag, 2);
  if (Name == "nth") {
    splice(Result.Items, evaluateOperand(Dag, 0));
    uint64_t Index = asNumber(evaluateOperand(Dag, 1));
    if (Index >= Result.Items.size())
      fail("the list has no member " + Twine(Index));
    return Result.Items[Index];
  }
  int64_t Count = asNumber(evaluateOperand(Dag, 0));
  if (Count > MaxValues)
    fail("forEach repeats more than " + Twine(MaxValues) + " times");
  for (int64_t Index = 0; Index < Count; ++Index) {
    Current.Names.emplace_back(Dag.getArgNameStr(0), Term::number(Index));
    splice(Result.Items, evaluateOperand(Dag, 1));
    Current.Names.pop_back();
  }
  return Result;
}

Term Expander::applyFragment(const Record &Fragment, const DagInit &Dag) {
  const DagInit &Params = *Fragment.getValueAsDag("Params");
  unsigned Count = Params.getNumArgs();
  bool HasRest =
      Count && Params.getArg(Count - 1) == Records.getDef("Rest")->getDefInit();
  std::vector<Term> Operands;
  // With one operand for each parameter, a list stays one parameter.
  if (Dag.getNumArgs() == Count)
    for (unsigned Index = 0; Index < Count; ++Index)
      Operands.push_back(evaluateOperand(Dag, Index));
  else
    Operands = evaluateOperands(Dag);
  if (HasRest && Operands.size() + 1 >= Count) {
    Term Rest{.Items = {Operands.begin() + Count - 1, Operands.end()}};
    Operands.resize(Count);
    Operands.back() = std::move(Rest);
  }
  if (Operands.size() != Count)
    expectOperands(Dag, Count);
  SaveAndRestore Hidden(HiddenNames,
                        HasClosedFragments ? Current.Names.size() : 0);
  for (unsigned Index = 0; Index < Count; ++Index)
    Current.Names.emplace_back(Params.getArgNameStr(Index),
                               std::move(Operands[Index]));
  return field(Fragment, "Body");
}

uint32_t Expander::encode(const Term &X) {
  using format::OperandKind;
  if (X.isKnown())
    return encodeOperand(OperandKind::Integer, Out.Integers.addOne(X.Integer));
  if (X.Is == Term::Text)
    return encodeOperand(OperandKind::Text, Out.string(X.String));
  if (X.Is == Term::Type)
    return encodeOperand(OperandKind::Type, typeId(*X.Ty));
  if (X.Is != Term::Value)
    fail("expected a value, a type or a string, not " + describe(X));
  return encodeOperand(OperandKind::Value, X.Integer);
}

static std::optional<Term> foldTerms(StringRef Key, ArrayRef<Term> Operands) {
  SmallVector<KnownNumber, 3> Numbers;
  for (const Term &X : Operands) {
    if (!X.isKnown())
      return std::nullopt;
    Numbers.push_back({X.Integer, X.Is == Term::Truth});
  }
  std::optional<KnownNumber> Known = fold(Key, Numbers);
  if (!Known)
    return std::nullopt;
  return Known->IsTruth ? Term::truth(Known->Value)
                        : Term::number(Known->Value);
}

Term Expander::applyOperation(const Record &Operation, const DagInit &Dag) {
  std::string Key = field(Operation, "Key").String;
  std::vector<Term> Operands;
  if (Operation.getValue("Leading"))
    Operands = field(Operation, "Leading").Items;
  for (unsigned Index = 0; Index < Dag.getNumArgs(); ++Index) {
    Term X = evaluateOperand(Dag, Index);
    if (Index == 0 && Key == "select" && X.isKnown() && Dag.getNumArgs() == 3)
      return evaluateOperand(Dag, X.Integer ? 1 : 2);
    splice(Operands, std::move(X));
  }
  if (std::optional<Term> Known = foldTerms(Key, Operands))
    return *Known;
  return emit(Key, Operands);
}

Term Expander::emit(StringRef Key, ArrayRef<Term> Operands) {
  if (!Code)
    fail("'" + Key + "' cannot be computed outside a lowering");
  if (NextValue >= MaxValues)
    fail("the lowering has more than " + Twine(MaxValues) + " steps");
  Code->push_back(Out.string(Key));
  Code->push_back(Operands.size());
  for (const Term &X : Operands)
    Code->push_back(encode(X));
  return {.Is = Term::Value, .Integer = NextValue++};
}

/// Writes one operand as a block of steps, and their number at \p SizeWord.
void Expander::emitBlock(const DagInit &Dag, unsigned Index, size_t SizeWord) {
  unsigned First = NextValue;
  std::vector<Term> Results;
  splice(Results, evaluateOperand(Dag, Index));
  emit("yield", Results);
  (*Code)[SizeWord] = encode(Term::number(NextValue - First));
}

Term Expander::evaluateWhen(const DagInit &Dag) {
  expectOperands(Dag, 3);
  Term Test = evaluateOperand(Dag, 0);
  if (Test.isKnown())
    return evaluateOperand(Dag, Test.Integer ? 1 : 2);
  Term Result = emit("when", {Test, Term::number(0), Term::number(0)});
  size_t End = Code->size();
  emitBlock(Dag, 1, End - 2);
  emitBlock(Dag, 2, End - 1);
  return Result;
}

Term Expander::evaluateRepeat(const DagInit &Dag) {
  expectOperands(Dag, 3);
  Term Count = evaluateOperand(Dag, 0), First = evaluateOperand(Dag, 1);
  Term Turn = emit("yield", Term::number(0));
  Term Result = emit("repeat", {Count, First, Term::number(0)});
  Current.Names.emplace_back(Dag.getArgNameStr(0), Turn);
  Current.Names.emplace_back(Dag.getArgNameStr(1), Result);
  emitBlock(Dag, 2, Code->size() - 1);
  return Result;
}

Term Expander::evaluateDag(const DagInit &Dag) {
  Term Head = evaluate(Dag.getOperator());
  scope_exit Unbind(
      [&, Outer = Current.Names.size()] { Current.Names.resize(Outer); });
  if (Head.isA("Operation"))
    return applyOperation(*Head.Def, Dag);
  if (Head.isA("Fragment"))
    return applyFragment(*Head.Def, Dag);
  if (Head.isA("Query"))
    return answerQuery(Head.Def->getName(), Dag);
  if (Head.isA("Structure"))
    return evaluateStructure(Head.Def->getName(), Dag);
  if (Head.Def != Records.getDef("args"))
    fail("expected an operation, not " + describe(Head));
  return {.Items = evaluateOperands(Dag)};
}

format::Range Expander::asProgram(const DagInit &Lowering,
                                  unsigned Parameters) {
  if (evaluate(Lowering.getOperator()).Def == Records.getDef("library"))
    return {};
  std::vector<uint32_t> Words;
  SaveAndRestore Writing(Code, &Words);
  NextValue = Parameters;
  std::vector<Term> Results;
  splice(Results, evaluate(&Lowering));
  bool ReturnsVoid = Current.Result->Kind == format::TypeKind::Void;
  if (!ReturnsVoid && Results.size() != 1)
    fail("the lowering gives " + Twine(Results.size()) + " values");
  Words.push_back(
      encode(ReturnsVoid ? Term::type(Current.Result) : Results.front()));
  return Out.Code.add(Words);
}

} // namespace lanes
