#include "Processors.h"
#include "Evaluator/Emulation.h"
#include "Linked/BackEnds.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

void registerBackEnds() {
  registerTargetNames();
  for (const TargetGuide *Guide : targetGuides())
    registerBackEnd(Guide->triple());
}

std::string describeTarget(const Subtarget &Target) {
  SmallVector<StringRef> Words = {Target.triple().getArchName(), Target.cpu(),
                                  Target.features()};
  erase(Words, "");
  return join(Words, " ");
}

static Error unknownTarget(TargetName Name, SubtargetCache &Cache) {
  bool KnowsCpu =
      Name.Cpu.empty() || any_of(targetGuides(), [&](const TargetGuide *Guide) {
        return expectedToOptional(Guide->parse({.Cpu = Name.Cpu}, Cache))
            .value_or(nullptr);
      });
  return createStringError(
      KnowsCpu
          ? "there is no architecture '" + Name.Arch.split('+').first.str() +
                (Name.Cpu.empty() ? "'" : "' for that processor")
          : "there is no processor '" + Name.Cpu.split('+').first.str() + "'");
}

Expected<const Subtarget *> Processors::parse(TargetName Name,
                                              StringRef Extra) {
  const Subtarget *Named = nullptr;
  for (const TargetGuide *Guide : targetGuides())
    if (!Named)
      if (Error Failure = Guide->parse(Name, Cache).moveInto(Named))
        return Failure;
  if (!Named)
    return unknownTarget(Name, Cache);
  if (Extra.empty())
    return Named;
  for (StringRef Flag : split(Extra, ','))
    if (!isFeatureFlag(*Named, Flag))
      return createStringError("'" + Flag +
                               "' is not + or - and a feature of the target");
  std::string Features = (Named->features() + "," + Extra).str();
  return &Cache.get(Named->triple(), Named->cpu(),
                    StringRef(Features).ltrim(','));
}

ArrayRef<Processors::Known> Processors::known() {
  if (All.empty())
    for (const TargetGuide *Guide : targetGuides())
      for (TargetName Name : Guide->processors())
        All.push_back({Name, cantFail(Guide->parse(Name, Cache))});
  return All;
}

static std::optional<TargetFacts> findDefaultCaller(const IntrinsicRef &Callee,
                                                    SubtargetCache &Cache) {
  // What plain C cannot see belongs to a language for GPUs.
  const Image &Tables = *Callee.Tables;
  bool PrefersGpu = !mayHold(Tables, Tables.library().Declared, noFacts(),
                             format::ConditionKind::Language);
  for (bool IsGpu : {PrefersGpu, !PrefersGpu})
    for (const TargetGuide *Guide : targetGuides())
      if (Guide->isGpu() == IsGpu)
        if (auto Known = Guide->defaultCaller(Callee, Cache))
          return Known;
  return std::nullopt;
}

Processors::Answers &Processors::answers(const IntrinsicRef &Callee) {
  const format::Instance &Record = *Callee.Record;
  std::vector<uint32_t> Key = {Record.Requires, Record.Declared};
  for (const format::Lowering &Lowering : Callee.Tables->lowerings(Record))
    Key.push_back(Lowering.When);
  Key.push_back(UINT32_MAX);
  for (const format::Parameter &Parameter : Callee.parameters())
    if (Parameter.Flags & format::Immediate)
      append_values(Key, Parameter.Name, Parameter.Allowed.First,
                    Parameter.Allowed.Size);
  auto [Place, IsNew] = Classes.try_emplace({Callee.Tables, std::move(Key)});
  if (IsNew)
    Place->second = {unsigned(Classes.size() - 1),
                     findDefaultCaller(Callee, Cache)};
  return Place->second;
}

std::optional<TargetFacts>
Processors::defaultCaller(const IntrinsicRef &Callee) {
  return answers(Callee).Caller;
}

BitVector Processors::thatHave(ArrayRef<IntrinsicRef> Overloads) {
  BitVector Union(known().size());
  for (const IntrinsicRef &Callee : Overloads) {
    BitVector &Having = answers(Callee).Having;
    if (Having.empty())
      for (const Known &Each : known())
        Having.push_back(callerOn(*Each.Target, Callee).has_value());
    Union |= Having;
  }
  return Union;
}

const std::string &Processors::describeNeeds(const IntrinsicRef &Callee) {
  Answers &Found = answers(Callee);
  if (Found.Needs)
    return *Found.Needs;
  if (!Found.Caller)
    return Found.Needs.emplace("a processor that LLVM 22 lacks");
  bool RunsAnywhere = all_of(targetGuides(), [&](const TargetGuide *Guide) {
    return !Callee.Record->Requires && Guide->defaultCaller(Callee, Cache);
  });
  return Found.Needs.emplace(
      RunsAnywhere
          ? ""
          : guideTo(Found.Caller->target()).describeNeeds(Callee, Cache));
}

std::string Processors::explainUnavailable(const Subtarget &Target,
                                           const IntrinsicRef &Callee) {
  const TargetGuide &Guide = guideTo(Target);
  if (!existsOnArchitecture(Target, Callee) ||
      !Guide.defaultCaller(Callee, Cache))
    return "it does not exist on this target";
  return "it needs " + Guide.describeNeeds(Callee, Cache);
}

} // namespace lanes
