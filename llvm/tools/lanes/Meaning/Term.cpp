#include "Term.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

static constexpr size_t LongestTerm = 150;

LaneTerm LaneTerm::constant(const APInt &Value, bool IsSigned) {
  APInt Wide = IsSigned ? Value.sext(Value.getBitWidth() + 1)
                        : Value.zext(Value.getBitWidth() + 1);
  if (Wide.isSignedIntN(18))
    return {"#", {Wide.getSExtValue()}, Atom, IsSigned, Value};
  return {
      toString(Wide, 16, true, /*formatAsCLiteral=*/true, /*UpperCase=*/false),
      {},
      Atom,
      IsSigned,
      Value};
}

static bool needsBrackets(LaneTerm::Binding Inner, LaneTerm::Binding Outer,
                          bool IsFirst) {
  if (Outer == LaneTerm::Atom || Inner == LaneTerm::Atom)
    return false;
  if (Inner == Outer)
    return !IsFirst || (Inner != LaneTerm::Sum && Inner != LaneTerm::Product);
  // Few readers know where shifts and bitwise operations rank.
  if (Outer == LaneTerm::Shift || Outer == LaneTerm::Bitwise)
    return Inner > LaneTerm::Prefix;
  return Inner > Outer;
}

LaneTerm LaneTerm::apply(StringRef Pattern, Binding Level,
                         ArrayRef<LaneTerm> Operands) {
  LaneTerm Made{.Level = Level};
  if (const auto *First = find_if(Operands, [](auto &X) { return !X.Known; });
      First != Operands.end())
    Made.IsSigned = First->IsSigned;
  for (auto [Index, Operand] : enumerate(Operands)) {
    if (Operand.Text.empty())
      return {};
    LaneTerm Shown = Operand.Known ? Operand.withSign(Made.IsSigned) : Operand;
    auto [Before, After] = Pattern.split('$');
    Made.Text += Before;
    Made.Text += needsBrackets(Shown.Level, Level, !Index)
                     ? "(" + Shown.Text + ")"
                     : Shown.Text;
    append_range(Made.Numbers, Shown.Numbers);
    Pattern = After;
  }
  Made.Text += Pattern;
  return Made.Text.size() > LongestTerm ? LaneTerm() : Made;
}

LaneTerm LaneTerm::withSign(bool Signed) const {
  LaneTerm Copy = Known ? constant(*Known, Signed) : *this;
  Copy.IsSigned = Signed;
  return Copy;
}

LaneTerm LaneTerm::readAs(bool Signed) const {
  if (Known || IsSigned == Signed)
    return withSign(Signed);
  return apply(Signed ? "signed($)" : "unsigned($)", Atom, *this)
      .withSign(Signed);
}

static std::string describeLine(int64_t Start, int64_t Step,
                                StringRef Counter) {
  if (!Step)
    return itostr(Start);
  std::string Rise =
      (std::abs(Step) == 1 ? "" : itostr(std::abs(Step)) + "*") + Counter.str();
  if (Step < 0)
    return itostr(Start) + " - " + Rise;
  return Start ? Rise + (Start < 0 ? " - " : " + ") + itostr(std::abs(Start))
               : Rise;
}

LaneTerm generalise(ArrayRef<LaneTerm> Lanes, StringRef Counter) {
  const LaneTerm &First = Lanes.front();
  if (any_of(Lanes,
             [&](const LaneTerm &Each) { return Each.Text != First.Text; }))
    return {};
  LaneTerm General{.Level = First.Level, .IsSigned = First.IsSigned};
  size_t Slot = 0;
  for (auto [Place, Letter] : enumerate(First.Text)) {
    if (Letter != '#') {
      General.Text += Letter;
      continue;
    }
    int64_t Start = First.Numbers[Slot];
    int64_t Step = Lanes[Lanes.size() > 1].Numbers[Slot] - Start;
    for (auto [Lane, Each] : enumerate(Lanes))
      if (Each.Numbers[Slot] != Start + (Step * int64_t(Lane)))
        return {};
    std::string Line = describeLine(Start, Step, Counter);
    bool IsIndex = StringRef(General.Text).ends_with("[");
    General.Text +=
        !IsIndex && Step && Line != Counter ? "(" + Line + ")" : Line;
    ++Slot;
  }
  return General;
}

} // namespace lanes
