#include "Example.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace lanes {
namespace {

/// The kinds of input that are tried.
enum class Style : uint8_t {
  /// Numbers that tell the lanes apart, with the type's limits among them.
  Limits,
  /// The same, but the last vector holds small numbers: counts or indices.
  LastIsSmall,
  /// Every vector of integers but the data holds small numbers.
  Indices,
  /// The same, as offsets in bytes.
  Offsets,
};

} // namespace

/// More than any call reaches, for the inputs below.
static constexpr unsigned ElementsInMemory = 256;

static Constant *integerLane(const Shape &Form, unsigned Operand, unsigned Lane,
                             bool HasLimits) {
  unsigned Bits = Form.lane()->getIntegerBitWidth();
  unsigned Last = Form.lanesInPart() - 1, Place = Lane % Form.lanesInPart();
  auto Top =
      Form.IsSigned ? APInt::getSignedMaxValue(Bits) : APInt::getMaxValue(Bits);
  if (HasLimits && Place == Last)
    return ConstantInt::get(Form.lane(), Top - (Operand + (Lane - Place) + 1));
  if (HasLimits && Form.IsSigned && Last > 1 && Place == Last - 1)
    return ConstantInt::get(Form.lane(), ~Top + Operand);
  // Operands cross, and agree in their first lanes, so comparisons vary.
  int64_t Number = (Lane + 1) * 3;
  if (Operand)
    Number = Lane || Last < 4 ? (Operand * 20) + Lane : Number;
  if (Form.IsSigned && Place % 4 == 1 && HasLimits)
    Number = -Number;
  return ConstantInt::get(Form.lane(), APInt(64, Number).sextOrTrunc(Bits));
}

static Constant *floatLane(const Shape &Form, unsigned Operand, unsigned Lane) {
  // Ties and their neighbours tell the ways of rounding apart.
  static constexpr std::array First = {2.5, -1.75, 3.5,  -0.25,
                                       4.0, -6.5,  0.75, 9.0};
  static constexpr std::array Later = {2.0, 10.0, -4.0, 0.5,
                                       8.0, 3.0,  -1.0, 20.0};
  unsigned Turn = Lane / First.size();
  double Number = Operand ? Later[Lane % Later.size()] * Operand
                          : First[Lane % First.size()];
  return ConstantFP::get(Form.lane(), Number + (Turn * 10));
}

static Lanes inputFor(const Specimen &Subject, size_t Index, Style Kind) {
  const auto &Inputs = Subject.Inputs;
  const Shape &Form = Inputs[Index].Form;
  if (Inputs[Index].Immediate)
    return {};
  auto IsData = [](const Specimen::Input &Each) {
    return !Each.Immediate && !Each.Form.IsPointer && !Each.Form.isPredicate();
  };
  auto IsAlike = [&](const Specimen::Input &Each) {
    return Form.isPredicate() ? Each.Form.isPredicate() : IsData(Each);
  };
  unsigned Operand = count_if(ArrayRef(Inputs).take_front(Index), IsAlike);
  bool IsLast = none_of(ArrayRef(Inputs).drop_front(Index + 1), IsData);
  bool IsStored = IsLast && Subject.Result.Ty->isVoidTy();
  bool IsSmall =
      Kind == Style::LastIsSmall ? IsLast : Kind != Style::Limits && !IsStored;
  bool IsScalar = Form.lanes() == 1;

  // The lanes of the first, the second and the third predicate.
  static constexpr std::array Truths = {0b11011101, 0b00100110, 0b01011100};
  Lanes Values;
  for (unsigned Lane : seq(Form.IsPointer ? ElementsInMemory : Form.lanes())) {
    static constexpr std::array Picks = {3, 0, 2, 1, 7, 4, 6, 5};
    auto Add = [&](uint64_t Number) {
      Values.push_back(
          Form.lane()->isIntegerTy()
              ? ConstantInt::get(
                    Form.lane(),
                    APInt(64, Number)
                        .zextOrTrunc(Form.lane()->getIntegerBitWidth()))
              : ConstantFP::get(Form.lane(), double(Number)));
    };
    if (Form.IsPointer)
      Add(Subject.Result.Ty->isVoidTy() ? 0 : (Lane % 100) + 10);
    else if (Form.lane()->isIntegerTy(1))
      Add(IsScalar ? Index % 3 != 1
                   : Truths[Operand % Truths.size()] >> (Lane % 8) & 1);
    else if (Form.lane()->isFloatingPointTy())
      Values.push_back(floatLane(Form, Operand, Lane));
    else if (!IsSmall)
      Values.push_back(
          integerLane(Form, Operand, Lane, Kind <= Style::LastIsSmall));
    else if (IsScalar)
      Add((Kind == Style::Offsets ? 8 : 1) *
          (Kind == Style::LastIsSmall ? 3 : 1 + (2 * Operand)));
    else
      Add(uint64_t(Kind == Style::Offsets ? 8 : 1) *
          (Picks[Lane % Picks.size()] + (Lane / Picks.size() * 12)));
  }
  return Values;
}

std::vector<Detail> describeOutputs(ArrayRef<Specimen::Output> Outputs) {
  std::vector<Detail> Lines;
  for (const Specimen::Output &Each : Outputs)
    Lines.push_back({Each.Name, Each.Form.print(Each.Values)});
  return Lines;
}

/// Higher for results that vary, and that no argument equals.
static int64_t varietyOf(const Specimen::Output &Shown,
                         ArrayRef<Lanes> Arguments, Style Kind) {
  SmallPtrSet<Constant *, 16> Distinct(llvm::from_range, Shown.Values);
  if (Shown.Form.lane()->isIntegerTy(1))
    return Distinct.size();
  Distinct.erase(Constant::getNullValue(Shown.Form.lane()));
  // A little more variety does not make up for the limits of a type.
  return is_contained(Arguments, Shown.Values)
             ? 0
             : Distinct.size() * (Kind == Style::Limits ? 3 : 2);
}

/// Higher where more numbers arrive whole, and then where there is less to
/// read.
static int64_t clarityOf(const Example &Worked) {
  static constexpr int64_t Whole = 10'000;
  StringSet<> Given, Arrived;
  int64_t Merit = Whole;
  for (const Detail &Line :
       concat<const Detail>(Worked.Arguments, Worked.Results)) {
    SmallVector<StringRef> Numbers;
    SplitString(Line.Value, Numbers, ",; ");
    bool IsResult = &Line == Worked.Results.data();
    for (StringRef Number : Numbers)
      if (!IsResult)
        Given.insert(Number);
      else if (Given.contains(Number) && Arrived.insert(Number).second)
        Merit += Whole;
    Merit -= int64_t(Line.Value.size());
  }
  return Merit;
}

Example findExample(const Specimen &Subject) {
  bool UsesMemory = any_of(
      Subject.Inputs, [](const auto &Each) { return Each.Form.IsPointer; });
  // What only reads a register of the thread has no inputs to show.
  if (!UsesMemory &&
      any_of(Subject.Body->getParent()->globals(),
             [](const GlobalVariable &Each) { return Each.isThreadLocal(); }))
    return {};
  SmallVector Styles = {Style::Limits, Style::LastIsSmall, Style::Indices};
  if (UsesMemory)
    Styles = {Style::Offsets, Style::Indices};
  // Addresses in bare bytes must not overlap.
  if (Subject.takesAddresses())
    Styles.pop_back();
  Example Best;
  int64_t BestMerit = -1;
  for (Style Kind : Styles) {
    SmallVector<Lanes> Arguments;
    for (size_t Index : seq(Subject.Inputs.size()))
      Arguments.push_back(inputFor(Subject, Index, Kind));
    auto Outputs = expectedToOptional(Subject.call(Arguments));
    // The first call has found how much memory it takes.
    if (Outputs && UsesMemory)
      Outputs = expectedToOptional(Subject.call(Arguments));
    if (!Outputs || Outputs->empty())
      continue;
    Example Next{.Results = describeOutputs(*Outputs)};
    for (auto [Each, Given] : zip(Subject.Inputs, Arguments))
      Next.Arguments.push_back({Each.Name, Each.Immediate
                                               ? itostr(Each.Value)
                                               : Each.Form.print(Given)});
    int64_t Merit = UsesMemory ? clarityOf(Next)
                               : varietyOf(Outputs->front(), Arguments, Kind);
    if (Merit > BestMerit)
      Best = std::move(Next), BestMerit = Merit;
  }
  return Best;
}

} // namespace lanes
