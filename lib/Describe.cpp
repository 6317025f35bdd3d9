#include "lanes/Describe.h"
#include "lanes/Program.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lanes {

using format::ConditionKind;
using format::TypeKind;

static std::string describeSpace(unsigned Space, Wording Style) {
  static constexpr StringLiteral Named[] = {
      "", "__private ", "__global ", "__local ", "__constant ", "__generic "};
  if (Space >= format::DefaultSpace && Space <= format::GenericSpace)
    return Named[Space - format::DefaultSpace].str();
  if (Style == Wording::Plain)
    return formatv("address_space({0}) ", Space);
  return formatv("__attribute__((address_space({0}))) ", Space);
}

static std::string describeUnqualified(const Image &Tables,
                                       const format::Type &Type,
                                       Wording Style) {
  if (Type.Spelling)
    return Tables.string(Type.Spelling).str();
  if (Type.Kind == TypeKind::Void)
    return "void";
  std::string Inner = describeType(Tables, Type.Inner, Style);
  switch (Type.Kind) {
  case TypeKind::Pointer:
    return describeSpace(Type.Size, Style) + Inner + " *";
  case TypeKind::Vector:
    if (Style == Wording::Plain)
      return formatv("vector<{0}, {1}>", Inner, Type.Size);
    if (Type.Flags & format::GnuVector)
      return formatv("{0} __attribute__((vector_size({1})))", Inner,
                     Type.Size * Tables.type(Type.Inner).Size / 8);
    return formatv("{0} __attribute__((ext_vector_type({1})))", Inner,
                   Type.Size);
  case TypeKind::Struct: {
    SmallVector<std::string> Members;
    for (format::TypeId Member : Tables.list(Type.Members))
      Members.push_back(describeType(Tables, Member, Style));
    return "{" + join(Members, ", ") + "}";
  }
  default:
    return formatv("{0}[{1}]", Inner, Type.Size);
  }
}

std::string describeType(const Image &Tables, format::TypeId Id,
                         Wording Style) {
  const format::Type &Type = Tables.type(Id);
  return std::string(Type.Flags & format::ConstType ? "const " : "") +
         (Type.Flags & format::VolatileType ? "volatile " : "") +
         describeUnqualified(Tables, Type, Style);
}

static std::string declarator(const Image &Tables, format::TypeId Type,
                              StringRef Name, Wording Style) {
  std::string Text = describeType(Tables, Type, Style);
  return Text + (Text.back() == '*' ? "" : " ") + Name.str();
}

StringRef deprecationAdvice(const IntrinsicRef &Callee) {
  return Callee.has(format::Deprecated)
             ? Callee.Tables->string(Callee.Record->Summary)
             : "";
}

std::string describeParameter(const Image &Tables,
                              const format::Parameter &Parameter,
                              Wording Style) {
  return Parameter.Flags & format::Repeated
             ? "..."
             : declarator(Tables, Parameter.Type, Tables.string(Parameter.Name),
                          Style);
}

std::string describePrototype(const IntrinsicRef &Callee, Wording Style) {
  const Image &Tables = *Callee.Tables;
  SmallVector<std::string> Parameters;
  for (const format::Parameter &Parameter : Callee.parameters())
    Parameters.push_back(describeParameter(Tables, Parameter, Style));
  return declarator(Tables, Callee.Record->Returns, Callee.Name, Style) + "(" +
         (Parameters.empty() ? "void" : join(Parameters, ", ")) + ")";
}

static unsigned rarityOf(const Image &Tables, format::TypeId Id) {
  const format::Type &Type = Tables.type(Id);
  unsigned OfSize = Type.Size == 32 ? 0 : Type.Size == 8 ? 3 : 4;
  switch (Type.Kind) {
  case TypeKind::Float:
    return Type.Size < 32 ? 8 : OfSize;
  case TypeKind::Signed:
    return OfSize + 1;
  case TypeKind::Unsigned:
    return OfSize + 2;
  case TypeKind::Vector: {
    bool IsUsual = Type.Size * Tables.type(Type.Inner).Size == 128;
    return rarityOf(Tables, Type.Inner) + (IsUsual ? 0 : 3);
  }
  case TypeKind::Scalable:
  case TypeKind::Tuple:
  case TypeKind::Pointer:
    return rarityOf(Tables, Type.Inner);
  case TypeKind::BFloat:
    return 9;
  case TypeKind::Opaque:
    return 10;
  default:
    return 0;
  }
}

unsigned rarityOf(const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  // Where the types choose among overloads, a lone number is the usual one.
  bool PrefersVectors =
      !Callee.has(format::Overloadable) || Callee.Record->OverloadedName;
  auto Rarity = [&](format::TypeId Id) {
    TypeKind Kind = Tables.type(Id).Kind;
    bool IsNumber = Kind >= TypeKind::Signed && Kind <= TypeKind::BFloat;
    return (2 * rarityOf(Tables, Id)) + (IsNumber == PrefersVectors ? 8 : 0);
  };
  unsigned Sum = Rarity(Callee.Record->Returns);
  for (const format::Parameter &Parameter : Callee.parameters())
    Sum += Rarity(Parameter.Type);
  return Sum;
}

/// "a, b or c".
static std::string joinList(ArrayRef<std::string> Items, StringRef Last) {
  if (Items.size() < 2)
    return join(Items, "");
  return join(Items.drop_back(), ", ") + " " + Last.str() + " " + Items.back();
}

static std::string describeSpan(const Image &Tables, const format::Span &Span) {
  if (Span.Kind == format::SpanKind::Text)
    return formatv("\"{0}\"", Tables.string(Span.Text));
  if (Span.Kind == format::SpanKind::Bits)
    return formatv("any bits of {0:x}", uint64_t(Span.High));
  if (Span.Low == Span.High)
    return itostr(Span.Low);
  if (Span.Step == 1)
    return formatv("{0} to {1}", Span.Low, Span.High);
  return formatv("{0} to {1} in steps of {2}", Span.Low, Span.High, Span.Step);
}

std::string describeAllowed(const Image &Tables,
                            const format::Parameter &Parameter,
                            const Facts *Known) {
  SmallVector<std::string> Items;
  for (const format::Span &Span : Tables.allowed(Parameter)) {
    if (Known && !holds(Tables, Span.When, *Known))
      continue;
    Items.push_back(describeSpan(Tables, Span));
    if (!Known && Span.When)
      Items.back() += " (with " + describeCondition(Tables, Span.When) + ")";
  }
  return Items.empty() ? "no value" : joinList(Items, "or");
}

std::string describeImmediate(const Image &Tables,
                              const format::Parameter &Parameter,
                              const Facts *Known) {
  return Tables.string(Parameter.Name).str() +
         " is a constant: " + describeAllowed(Tables, Parameter, Known);
}

static std::string describeNested(const Image &Tables, format::ConditionId Id,
                                  const Facts *Known, bool Nested) {
  const format::Condition &Condition = Tables.condition(Id);
  std::string Advice = Tables.string(Condition.Advice).str();
  std::string Value = Tables.string(Condition.Value).str();
  if (Condition.Kind == ConditionKind::Feature)
    return "'+" + Advice + "'";
  if (!Advice.empty())
    return Advice;
  if (Condition.Kind > ConditionKind::NoneOf)
    return Value;

  bool Negated = Condition.Kind == ConditionKind::NoneOf;
  SmallVector<format::ConditionId> Parts;
  for (format::ConditionId Part : Tables.list(Condition.Parts))
    if (!Known || holds(Tables, Part, *Known) == Negated)
      Parts.push_back(Part);
  SmallVector<std::string> Items;
  for (format::ConditionId Part : Parts) {
    std::string Item =
        Negated
            ? "not " + describeNested(Tables, Part, nullptr, true)
            : describeNested(Tables, Part, Known, Nested || Parts.size() > 1);
    if (!is_contained(Items, Item))
      Items.push_back(Item);
  }
  std::string Text =
      joinList(Items, Condition.Kind == ConditionKind::AnyOf ? "or" : "and");
  return Nested && Items.size() > 1 ? "(" + Text + ")" : Text;
}

std::string describeCondition(const Image &Tables, format::ConditionId Id,
                              const Facts *Known) {
  return describeNested(Tables, Id, Known, false);
}

static std::string describeOperand(const IntrinsicRef &Callee, uint32_t Word) {
  const Image &Tables = *Callee.Tables;
  ArrayRef<format::Parameter> Parameters = Callee.parameters();
  uint32_t Index = operandIndex(Word);
  switch (operandKind(Word)) {
  case format::OperandKind::Value:
    if (Index < Parameters.size())
      return Tables.string(Parameters[Index].Name).str();
    return "%" + utostr(Index - Parameters.size());
  case format::OperandKind::Type:
    return describeType(Tables, Index);
  case format::OperandKind::Integer:
    return itostr(Tables.integer(Index));
  case format::OperandKind::Text:
    return formatv("\"{0}\"", Tables.string(Index));
  }
  llvm_unreachable("the tag has two bits");
}

void printLowering(raw_ostream &OS, const IntrinsicRef &Callee,
                   const format::Lowering &Lowering, unsigned Indent) {
  ArrayRef<uint32_t> Code = Callee.Tables->code(Lowering);
  unsigned Number = 0;
  while (std::optional<ProgramStep> Step = takeStep(Code)) {
    OS.indent(Indent) << '%' << Number++ << " = "
                      << Callee.Tables->string(Step->Operation) << ' ';
    interleaveComma(Step->Operands, OS, [&](uint32_t Word) {
      OS << describeOperand(Callee, Word);
    });
    OS << '\n';
  }
  OS.indent(Indent) << (Code.empty()
                            ? "left to the linker"
                            : "result " + describeOperand(Callee, Code[0]))
                    << '\n';
}

} // namespace lanes
