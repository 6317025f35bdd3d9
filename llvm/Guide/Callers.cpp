#include "Guide/Callers.h"
#include "Guide/TargetGuide.h"
#include "Lowering/LoweringLibrary.h"
#include "Lowering/Remedies.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

using format::ConditionKind;

static bool mayBeDeclared(const IntrinsicRef &Callee, const Facts &Known,
                          ArrayRef<ConditionKind> Settled) {
  const Image &Tables = *Callee.Tables;
  return all_of(Settled, [&](ConditionKind Kind) {
    return mayHold(Tables, Tables.library().Declared, Known, Kind) &&
           mayHold(Tables, Callee.Record->Declared, Known, Kind);
  });
}

bool existsOnArchitecture(const Subtarget &Target, const IntrinsicRef &Callee) {
  return mayBeDeclared(Callee, TargetFacts(Target), ConditionKind::Arch);
}

bool existsOn(const Subtarget &Target, const IntrinsicRef &Callee) {
  return mayBeDeclared(
      Callee, TargetFacts(Target),
      {ConditionKind::Arch, ConditionKind::Cpu, ConditionKind::Feature});
}

static bool mayCall(const IntrinsicRef &Callee, const Facts &Known) {
  const Image &Tables = *Callee.Tables;
  auto HasValue = [&](const format::Parameter &Parameter) {
    return !(Parameter.Flags & format::Immediate) ||
           any_of(Tables.allowed(Parameter), [&](const format::Span &Span) {
             return holds(Tables, Span.When, Known);
           });
  };
  return holds(Tables, Callee.Record->Requires, Known) &&
         chooseLowering(Callee, Known) && all_of(Callee.parameters(), HasValue);
}

std::optional<TargetFacts> callerOn(const Subtarget &Target,
                                    const IntrinsicRef &Callee) {
  if (!existsOn(Target, Callee))
    return std::nullopt;
  const TargetGuide *Guide = ownerOf(Target.triple()).guide();
  for (const TargetFacts &Known :
       Guide ? Guide->callers(Target)
             : SmallVector<TargetFacts, 1>{TargetFacts(Target)})
    if (mayCall(Callee, Known))
      return Known;
  return std::nullopt;
}

bool isFeatureFlag(const Subtarget &Target, StringRef Flag) {
  ArrayRef<SubtargetFeatureKV> All = Target.info()->getAllProcessorFeatures();
  if (!Flag.consume_front("+") && !Flag.consume_front("-"))
    return false;
  const SubtargetFeatureKV *Found = lower_bound(All, Flag);
  return Found != All.end() && Flag == Found->Key;
}

std::optional<TargetFacts> leastCaller(const Subtarget &Plain,
                                       const IntrinsicRef &Callee,
                                       SubtargetCache &Cache) {
  const Image &Tables = *Callee.Tables;
  if (!Plain.info() || !existsOnArchitecture(Plain, Callee))
    return std::nullopt;
  if (auto Known = callerOn(Plain, Callee))
    return Known;
  auto Exists = [&](StringRef Flag) { return isFeatureFlag(Plain, Flag); };
  // The last variant is the one that asks for least.
  for (const format::Lowering &Lowering :
       reverse(Tables.lowerings(*Callee.Record)))
    for (const Remedy &Needs :
         findRemedies(Tables, {Callee.Record->Requires, Lowering.When},
                      TargetFacts(Plain))) {
      std::string Way = withFeatures(Plain.features(), Tables, Needs);
      if (all_of(split(Way, ','), Exists))
        if (auto Known =
                callerOn(Cache.get(Plain.triple(), Plain.cpu(), Way), Callee))
          return Known;
    }
  return std::nullopt;
}

} // namespace lanes
