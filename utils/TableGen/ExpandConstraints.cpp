// Conditions, and the sets of values that immediates allow.

#include "Expander.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace lanes {

using format::ConditionKind;

format::ConditionId Expander::asCondition(const Term &X) {
  if (!X.isA("Condition"))
    fail("expected a condition, not " + describe(X));
  format::Condition Condition;
  Condition.Advice = Out.string(field(*X.Def, "Advice").String);
  if (X.isA("Fact")) {
    Condition.Kind =
        StringSwitch<ConditionKind>(X.Def->getValueAsString("Kind"))
            .Case("feature", ConditionKind::Feature)
            .Case("cpu", ConditionKind::Cpu)
            .Case("arch", ConditionKind::Arch)
            .Case("state", ConditionKind::State)
            .Case("defined", ConditionKind::Defined)
            .Default(ConditionKind::Language);
    Condition.Value = Out.string(field(*X.Def, "Value").String);
    format::ConditionId Id = Out.Conditions.addOne(Condition);
    FactOrigins.try_emplace(Id, X.Def);
    return Id;
  }
  SmallVector<uint32_t> Parts;
  for (const Term &Part : field(*X.Def, "Parts").Items)
    Parts.push_back(asCondition(Part));
  if (X.isA("AllOf") && !Condition.Advice)
    return Out.allOf(Parts);
  Condition.Kind = X.isA("AllOf")   ? ConditionKind::AllOf
                   : X.isA("AnyOf") ? ConditionKind::AnyOf
                                    : ConditionKind::NoneOf;
  Condition.Parts = Out.Lists.add(Parts);
  return Out.Conditions.addOne(Condition);
}

void Expander::addSpans(const Init *Set, const TypeNode &Ty,
                        format::ConditionId When,
                        SmallVectorImpl<format::Span> &Spans) {
  auto AddNumbers = [&](int64_t Low, int64_t High, int64_t Step = 1) {
    if (Low > High || Step < 1 || !isUInt<32>(Step) ||
        (uint64_t(High) - uint64_t(Low)) % Step)
      fail("there is no range from " + Twine(Low) + " to " + Twine(High) +
           " in steps of " + Twine(Step));
    Spans.push_back(
        {.Low = Low, .High = High, .Step = uint32_t(Step), .When = When});
  };
  const auto *Dag = dyn_cast<DagInit>(Set);
  Term Head = Dag ? evaluate(Dag->getOperator()) : Term();
  if (!Head.isA("ValueSet")) {
    Term X = evaluate(Set);
    for (const Term &Item : X.Is == Term::List ? ArrayRef(X.Items) : X)
      if (Item.Is == Term::Text)
        Spans.push_back({.Kind = format::SpanKind::Text,
                         .Text = Out.string(Item.String),
                         .When = When});
      else
        AddNumbers(asNumber(Item), Item.Integer);
    return;
  }

  StringRef Name = Head.Def->getName();
  if (Name == "oneOf" || Name == "onlyIf") {
    ArrayRef<const Init *> Members = Dag->getArgs();
    if (Name == "onlyIf" && !Members.empty())
      When = Out.allOf({When, asCondition(evaluate(Members.consume_front()))});
    for (const Init *Member : Members)
      addSpans(Member, Ty, When, Spans);
    return;
  }
  expectOperands(*Dag, StringSwitch<unsigned>(Name)
                           .Case("anyValue", 0)
                           .Case("between", 2)
                           .Case("multiplesOf", 3)
                           .Default(1));
  auto Operand = [&](unsigned Index) {
    return asNumber(evaluateOperand(*Dag, Index));
  };
  if (Name == "between")
    AddNumbers(Operand(0), Operand(1));
  else if (Name == "below")
    AddNumbers(0, Operand(0) - 1);
  else if (Name == "multiplesOf")
    AddNumbers(Operand(1), Operand(2), Operand(0));
  else if (Name == "anyBitsOf")
    Spans.push_back(
        {.High = Operand(0), .Kind = format::SpanKind::Bits, .When = When});
  else if (Ty.Kind == format::TypeKind::Bool)
    AddNumbers(0, 1);
  else if (Ty.Size && Ty.Size < 64)
    AddNumbers(minIntN(Ty.Size), int64_t(maxUIntN(Ty.Size)));
  else
    AddNumbers(INT64_MIN, INT64_MAX);
}

format::Range Expander::asValueSet(const Init *Set, const TypeNode &Ty) {
  using enum format::TypeKind;
  if (!is_contained({Bool, Signed, Unsigned, Pointer}, Ty.Kind))
    fail("an immediate is an integer, a Bool or a StringLiteral");
  SmallVector<format::Span> Spans;
  addSpans(Set, Ty, 0, Spans);
  if (Spans.empty())
    fail("an immediate allows no value");
  for (const format::Span &Span : Spans) {
    if ((Span.Kind == format::SpanKind::Text) != (Ty.Kind == Pointer))
      fail("only a StringLiteral allows strings, and it allows nothing else");
    if (Ty.Kind != Pointer && Ty.Size && Ty.Size < 64 &&
        (Span.Low < minIntN(Ty.Size) || Span.High > int64_t(maxUIntN(Ty.Size))))
      fail("an immediate allows values that do not fit its type");
  }
  return Out.Spans.add(Spans);
}

} // namespace lanes
