// Loops, terms and patterns.

#include "Expander.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace lanes {

static constexpr unsigned MaxDepth = 256;
static constexpr uint64_t MaxWork = 30'000'000;

void reportMistake(const Record &Definition, const Twine &Message) {
  PrintFatalError(Definition.getLoc(), Message);
}

Expander::Expander(const RecordKeeper &Records, const Record &Library,
                   ImageBuilder &Out)
    : Records(Records), Library(Library), Out(Out), Definition(&Library),
      HasClosedFragments(Library.getValueAsBit("ClosedFragments")) {}

std::string Expander::describe(const Term &X) {
  switch (X.Is) {
  case Term::Number:
  case Term::Truth:
    return itostr(X.Integer);
  case Term::Text:
    return "\"" + X.String + "\"";
  case Term::Type:
    return X.Def && !X.Def->isAnonymous() ? X.Def->getName().str()
                                          : "a derived type";
  case Term::Record:
    return X.Def->isAnonymous()
               ? X.Def->getDirectSuperClasses().back().first->getName().str() +
                     "<...>"
               : X.Def->getName().str();
  case Term::Value:
    return "a run-time value";
  case Term::List:
    return "a list";
  }
  llvm_unreachable("unknown sort");
}

void Expander::fail(const Twine &Message) {
  SmallVector<std::string> Values;
  for (const auto &[Axis, X] : Axes)
    Values.push_back(Axis->getName().str() + " = " + describe(X));
  reportMistake(*Definition,
                Message +
                    (Axes.empty() ? "" : " (with " + join(Values, ", ") + ")"));
}

void Expander::runLoops(ArrayRef<const Record *> Loops,
                        function_ref<void()> Body) {
  if (Loops.empty()) {
    SaveAndRestore Outer(Current);
    Body();
    return;
  }
  const Record &Loop = *Loops.consume_front();
  if (Loop.isSubClassOf("Where")) {
    if (asNumber(field(Loop, "Test")))
      runLoops(Loops, Body);
    return;
  }
  for (const Init *Choice : *Loop.getValueAsListInit("Values")) {
    SaveAndRestore Outer(Current);
    Term X = evaluate(Choice);
    // A list, which Field or Eval can give, stands for each of its items.
    for (Term &Item : X.Is == Term::List ? MutableArrayRef(X.Items) : X) {
      Axes.emplace_back(Loop.getValueAsDef("Var"), std::move(Item));
      runLoops(Loops, Body);
      Axes.pop_back();
    }
  }
}

void Expander::forEachCombination(const Record &Owner,
                                  function_ref<void()> Body) {
  blame(Owner);
  runLoops(Owner.getValueAsListOfDefs("For"), Body);
}

std::string Expander::notesOfAxes() {
  std::string Notes;
  for (const auto &[Axis, Value] : Axes)
    if (Value.Def && Value.Def->isSubClassOf("Noted") &&
        Value.Def->getValue("NoteInSummary"))
      if (std::string Note = field(*Value.Def, "NoteInSummary").String;
          !StringRef(Notes).contains(Note))
        Notes += " " + Note;
  return Notes;
}

Term Expander::evaluate(const Init *Expression) {
  SaveAndRestore Nested(Depth, Depth + 1);
  if (Depth > MaxDepth)
    fail("terms nest more than " + Twine(MaxDepth) + " deep");
  return charge(evaluateInit(Expression));
}

/// A list or a string can double with each term, so it counts by its length.
static uint64_t weightOf(const Term &X) {
  uint64_t Weight = 1 + (X.String.size() / 16);
  for (const Term &Item : X.Items)
    Weight += 4 + weightOf(Item);
  return Weight;
}

Term Expander::charge(Term X) {
  Work += weightOf(X);
  if (Work > MaxWork)
    fail("the library expands to more than " + Twine(MaxWork) + " terms");
  return X;
}

Term Expander::evaluateInit(const Init *Expression) {
  if (const auto *Def = dyn_cast<DefInit>(Expression))
    return evaluateRecord(*Def->getDef());
  if (const auto *Dag = dyn_cast<DagInit>(Expression))
    return evaluateDag(*Dag);
  if (const auto *Integer = dyn_cast<IntInit>(Expression))
    return Term::number(Integer->getValue());
  if (const auto *Bit = dyn_cast<BitInit>(Expression))
    return Term::truth(Bit->getValue());
  if (const auto *Bits = dyn_cast<BitsInit>(Expression))
    return Term::number(int64_t(Bits->convertKnownBitsToInt()));
  if (const auto *String = dyn_cast<StringInit>(Expression))
    return Term::text(expandPattern(String->getValue()));
  const auto *Items = dyn_cast<ListInit>(Expression);
  if (!Items)
    fail("'" + Expression->getAsString() + "' has no value");
  Term List;
  for (const Init *Item : *Items)
    List.Items.push_back(evaluate(Item));
  return List;
}

Term Expander::field(const Record &Of, StringRef Name) {
  const RecordVal *Field = Of.getValue(Name);
  if (!Field)
    fail(describe({.Is = Term::Record, .Def = &Of}) + " has no field '" + Name +
         "'");
  if (isa<UnsetInit>(Field->getValue()))
    fail("'" + Name + "' is not set");
  return evaluate(Field->getValue());
}

Term Expander::evaluateRecord(const Record &Def) {
  for (const auto &[Axis, X] : reverse(Axes))
    if (Axis == &Def)
      return X;
  if (Def.isSubClassOf("Type"))
    return {.Is = Term::Type, .Ty = evaluateType(Def), .Def = &Def};
  if (Def.isSubClassOf("Operation"))
    return {.Is = Term::Record, .Def = &Def};
  if (Def.isSubClassOf("Count"))
    return {
        .Is = Term::Number, .Integer = Def.getValueAsInt("Value"), .Def = &Def};
  if (Def.isSubClassOf("Axis"))
    fail("no loop in 'For' gives the axis '" + Def.getName() + "' a value");
  if (Def.isSubClassOf("If"))
    return field(Def, asNumber(field(Def, "Test")) ? "Then" : "Else");
  if (Def.isSubClassOf("Eval"))
    return field(Def, "Expression");
  if (Def.isSubClassOf("Field"))
    return member(field(Def, "Of"), Def.getValueAsString("FieldName"));
  if (bool IsOnly = Def.isSubClassOf("Only");
      IsOnly || Def.isSubClassOf("DeclaredIf")) {
    format::ConditionId When = asCondition(field(Def, "When"));
    (IsOnly ? Current.Requires : Current.Declared).push_back(When);
    return field(Def, "Value");
  }
  return {.Is = Term::Record, .Def = &Def};
}

static std::string mangle(const TypeNode &Ty) {
  const TypeNode &Element = Ty.element();
  std::string Scalar = (Element.Kind == format::TypeKind::Float    ? "f"
                        : Element.Kind == format::TypeKind::BFloat ? "bf"
                                                                   : "i") +
                       utostr(Element.Size);
  return Ty.isVector() ? "v" + utostr(Ty.Size) + Scalar : Scalar;
}

Term Expander::member(const Term &Of, StringRef Name) {
  if (Of.Is == Term::Type) {
    if (Name == "Lanes")
      return Term::number(Of.Ty->lanes());
    if (Name == "Spelling")
      return Term::text(spell(*Of.Ty));
    if (Name == "Mangled")
      return Term::text(mangle(*Of.Ty));
    bool HasOwn = Of.Def && Of.Def->getValue(Name) &&
                  (Name != "Name" || !Of.Def->getValueAsString(Name).empty());
    if (const Record *Element = Of.Ty->element().Source; Element && !HasOwn)
      return field(*Element, Name);
  }
  if (Of.Def)
    return field(*Of.Def, Name);
  if (Name != "Name")
    fail(describe(Of) + " has no field '" + Name + "'");
  return Of;
}

std::string Expander::asText(const Term &X) {
  if (X.Is == Term::Text)
    return X.String;
  if (X.Def || X.Is == Term::Type)
    return asText(member(X, "Name"));
  return itostr(asNumber(X));
}

std::string Expander::expandPattern(StringRef Pattern) {
  std::string Text;
  while (!Pattern.empty()) {
    if (Pattern.size() < 2 || Pattern[0] != '{' || !isUpper(Pattern[1])) {
      Text += Pattern.front();
      Pattern = Pattern.drop_front();
      continue;
    }
    if (!Pattern.contains('}'))
      fail("'" + Pattern + "' lacks a closing brace");
    auto [Hole, Rest] = Pattern.drop_front().split('}');
    auto [AxisName, Fields] = Hole.split('.');
    const Record *Axis = Records.getDef(AxisName);
    if (!Axis)
      fail("there is no axis '" + AxisName + "'");
    Term X = evaluate(Axis->getDefInit());
    if (!Fields.empty())
      for (StringRef Name : split(Fields, '.'))
        X = member(X, Name);
    Text += asText(X);
    Pattern = Rest;
  }
  return Text;
}

int64_t Expander::asNumber(const Term &X) {
  if (!X.isKnown())
    fail("expected a known number, not " + describe(X));
  return X.Integer;
}

const TypeNode &Expander::asType(const Term &X) {
  if (!X.Ty)
    fail("expected a type, not " + describe(X));
  return *X.Ty;
}

} // namespace lanes
