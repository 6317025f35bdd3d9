#include "Explanation.h"
#include "Tracer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

using Lines = std::vector<std::string>;

static constexpr size_t MaxLines = 4, MaxLetters = 300;

/// Every \p Period -th lane follows one rule.
static Lines byPeriod(StringRef Target, ArrayRef<LaneTerm> Lanes,
                      size_t Period) {
  Lines Found;
  for (size_t Start = 0; Start < Period; ++Start) {
    std::vector<LaneTerm> Places, Chosen;
    for (size_t Lane = Start; Lane < Lanes.size(); Lane += Period) {
      Places.push_back({Target.str() + "[#]", {int64_t(Lane)}});
      Chosen.push_back(Lanes[Lane]);
    }
    std::string Rule = generalise(Chosen, "i").Text;
    if (Rule.empty())
      return {};
    Found.push_back(generalise(Places, "i").Text + " = " + Rule);
  }
  return Found;
}

/// Runs of consecutive lanes each follow one rule.
static Lines byRuns(StringRef Target, ArrayRef<LaneTerm> Lanes) {
  Lines Found;
  for (size_t Start = 0, Size = 0; Start < Lanes.size(); Start += Size) {
    for (Size = 0; Start + Size < Lanes.size() &&
                   !generalise(Lanes.slice(Start, Size + 1), "i").Text.empty();)
      ++Size;
    if (!Size || Found.size() == MaxLines)
      return {};
    std::string Place = Size == 1 ? utostr(Start)
                        : Start   ? "i + " + utostr(Start)
                                  : "i";
    Found.push_back((Target + "[" + Place +
                     "] = " + generalise(Lanes.slice(Start, Size), "i").Text +
                     (Size > 1 ? ", for i < " + utostr(Size) : ""))
                        .str());
  }
  return Found;
}

static Lines describeVector(StringRef Target, ArrayRef<LaneTerm> Lanes) {
  Lines Best = byPeriod(Target, Lanes, 1);
  auto Consider = [&](Lines Other) {
    if (!Other.empty() && (Best.empty() || Other.size() < Best.size()))
      Best = std::move(Other);
  };
  for (size_t Period : {2, 4})
    if (Best.empty() && Lanes.size() >= 2 * Period)
      Consider(byPeriod(Target, Lanes, Period));
  if (Best.size() != 1)
    Consider(byRuns(Target, Lanes));
  return Best;
}

static Lines findFormula(const Specimen &Subject) {
  const Shape &Result = Subject.Result;
  if (Result.Ty->isVoidTy())
    return {};
  Tracer Lanes(Subject);
  Lines Formula;
  for (unsigned Part : seq(Result.parts())) {
    std::string Target =
        Result.parts() > 1 ? "result[" + utostr(Part) + "]" : "result";
    std::vector<LaneTerm> Terms;
    for (unsigned Lane : seq(Result.lanesInPart()))
      if (Terms.emplace_back(Lanes.result(Part, Lane)).Text.empty())
        return {};
    Lines OfPart = Result.part()->isVectorTy()
                       ? describeVector(Target, Terms)
                       : Lines{Target + " = " + generalise(Terms, "i").Text};
    append_range(Formula, OfPart);
    if (OfPart.empty() || Formula.size() > MaxLines ||
        join(Formula, "").size() > MaxLetters)
      return {};
  }
  if (Subject.governor())
    Formula.emplace_back("in active lanes");
  if (Lanes.IsApproximate)
    Formula.emplace_back("NaNs and other special values aside");
  SmallVector<std::string> Settings;
  for (const Specimen::Input &Each : Subject.Inputs)
    if (Each.Immediate)
      Settings.push_back(Each.Name + " = " + itostr(Each.Value));
  if (!Settings.empty())
    Formula.push_back("with " + join(Settings, ", "));
  return Formula;
}

static bool isScalable(const Image &Tables, format::TypeId Id) {
  const format::Type &Type = Tables.type(Id);
  return Type.Kind == format::TypeKind::Scalable ||
         (Type.Inner && isScalable(Tables, Type.Inner));
}

static bool prepare(Specimen &Subject) {
  return !errorToBool(Subject.declare()) && !errorToBool(Subject.define());
}

Explanation explain(LLVMContext &Context, const Catalog &Libraries,
                    const IntrinsicRef &Callee, const TargetFacts &Caller) {
  const Image &Tables = *Callee.Tables;
  bool IsPortable =
      Tables.isBuiltIn() && mayHold(Tables, Tables.library().Declared,
                                    noFacts(), format::ConditionKind::Arch);
  if (IsPortable || !guideTo(Caller.target()).hasMeanings())
    return {};
  unsigned Shortest = guideTo(Caller.target()).shortestVector(Caller.target());
  Specimen Subject(Context, Libraries, Callee, Caller, Shortest);
  if (!prepare(Subject))
    return {};
  Explanation Made{findFormula(Subject), findExample(Subject)};
  if (isScalable(Tables, Callee.Record->Returns) ||
      any_of(Callee.parameters(), [&](const format::Parameter &Each) {
        return isScalable(Tables, Each.Type);
      }))
    Made.VectorBits = Shortest;
  // One with no vector in its signature may still count a vector's lanes.
  bool HasVector = Subject.Result.part()->isVectorTy() ||
                   any_of(Subject.Inputs, [](auto &Each) {
                     return Each.Form.part()->isVectorTy();
                   });
  if (Made.Formula.empty() || (HasVector && !Made.VectorBits))
    return Made;
  Specimen Longer(Context, Libraries, Callee, Caller, 4 * Shortest);
  if (!prepare(Longer) || findFormula(Longer) != Made.Formula) {
    Made.VectorBits = Shortest;
    Made.Formula.push_back("for vectors of " + utostr(Shortest) + " bits");
  }
  return Made;
}

} // namespace lanes
