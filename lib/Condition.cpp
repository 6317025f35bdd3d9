#include "lanes/Condition.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace lanes {

/// Gives an open fact whichever value suits its place.
static bool decide(const Image &Tables, format::ConditionId Id,
                   const Facts &Known,
                   std::optional<format::ConditionKind> Fixed, bool OpenValue) {
  const format::Condition &Condition = Tables.condition(Id);
  bool Negates = Condition.Kind == format::ConditionKind::NoneOf;
  auto Holds = [&](uint32_t Part) {
    return decide(Tables, Part, Known, Fixed, OpenValue != Negates);
  };
  switch (Condition.Kind) {
  case format::ConditionKind::AllOf:
    return all_of(Tables.list(Condition.Parts), Holds);
  case format::ConditionKind::AnyOf:
    return any_of(Tables.list(Condition.Parts), Holds);
  case format::ConditionKind::NoneOf:
    return none_of(Tables.list(Condition.Parts), Holds);
  default:
    if (Fixed && Condition.Kind != Fixed)
      return OpenValue;
    return Known.has(Condition.Kind, Tables.string(Condition.Value));
  }
}

bool holds(const Image &Tables, format::ConditionId Id, const Facts &Known) {
  return !Id || decide(Tables, Id, Known, std::nullopt, true);
}

bool mayHold(const Image &Tables, format::ConditionId Id, const Facts &Known,
             format::ConditionKind Fixed) {
  return decide(Tables, Id, Known, Fixed, true);
}

const format::Lowering *chooseLowering(const IntrinsicRef &Callee,
                                       const Facts &Known) {
  for (const format::Lowering &Choice :
       Callee.Tables->lowerings(*Callee.Record))
    if (holds(*Callee.Tables, Choice.When, Known))
      return &Choice;
  return nullptr;
}

static bool contains(const format::Span &Span, int64_t Value) {
  // In an int, bit 31 makes the value negative.
  if (Span.Kind == format::SpanKind::Bits)
    return ((isInt<32>(Value) ? uint32_t(Value) : Value) & ~Span.High) == 0;
  return Span.Kind == format::SpanKind::Numbers && Span.Step &&
         Value >= Span.Low && Value <= Span.High &&
         (uint64_t(Value) - uint64_t(Span.Low)) % Span.Step == 0;
}

bool allows(const Image &Tables, const format::Parameter &Parameter,
            int64_t Value, const Facts &Known) {
  return any_of(Tables.allowed(Parameter), [&](const format::Span &Span) {
    return contains(Span, Value) && holds(Tables, Span.When, Known);
  });
}

bool allows(const Image &Tables, const format::Parameter &Parameter,
            StringRef Value, const Facts &Known) {
  return any_of(Tables.allowed(Parameter), [&](const format::Span &Span) {
    return Span.Kind == format::SpanKind::Text &&
           Tables.string(Span.Text) == Value && holds(Tables, Span.When, Known);
  });
}

} // namespace lanes
