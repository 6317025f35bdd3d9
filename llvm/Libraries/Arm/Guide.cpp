#include "Libraries/Arm/Guide.h"
#include "Guide/Callers.h"
#include "Libraries/Arm/SmeState.h"
#include "Lowering/Remedies.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/TargetParser/AArch64TargetParser.h"

using namespace llvm;

namespace lanes::arm {
namespace {

class Guide final : public TargetGuide {
  Triple triple() const override { return Triple("aarch64-unknown-linux-gnu"); }
  Expected<const Subtarget *> parse(TargetName Name,
                                    SubtargetCache &Cache) const override;
  std::vector<TargetName> processors() const override;
  SmallVector<TargetFacts, 1> callers(const Subtarget &Target) const override;

  std::optional<TargetFacts>
  defaultCaller(const IntrinsicRef &Callee,
                SubtargetCache &Cache) const override {
    return leastCaller(Cache.get(triple(), "generic", "+neon"), Callee, Cache);
  }

  std::string describeNeeds(const IntrinsicRef &Callee,
                            SubtargetCache &Cache) const override;

  std::string describeState(const TargetFacts &Caller) const override {
    SmeState State = SmeState::of(Caller);
    return std::string(State.StreamingMode == SmeState::Streaming
                           ? ", streaming"
                           : "") +
           (State.HasZA ? ", with ZA" : "") +
           (State.HasZT0 ? ", with ZT0" : "");
  }

  void prepareSample(Function &Sample,
                     const TargetFacts &Caller) const override {
    SmeState State = SmeState::of(Caller);
    if (State.StreamingMode == SmeState::Streaming)
      Sample.addFnAttr("aarch64_pstate_sm_enabled");
    if (State.HasZA)
      Sample.addFnAttr("aarch64_inout_za");
    if (State.HasZT0)
      Sample.addFnAttr("aarch64_inout_zt0");
  }

  bool isPlumbing(StringRef Mnemonic) const override {
    return is_contained({"mov", "fmov", "movprfx", "movi"}, Mnemonic);
  }

  bool hasMeanings() const override { return true; }

  /// These instructions are undefined on a vector of one quadword.
  unsigned shortestVector(const Subtarget &Least) const override {
    return Least.hasFeature("f64mm") ? 256 : 128;
  }

  /// ACLE gives the suffix this meaning.
  bool leavesInactiveOpen(const IntrinsicRef &Callee) const override {
    return Callee.Tables->isBuiltIn() && Callee.Name.ends_with("_x");
  }

  bool suffices(StringRef Arch, SmeState State, const IntrinsicRef &Callee,
                SubtargetCache &Cache) const;
  std::string leastArch(SmeState State, const IntrinsicRef &Callee,
                        SubtargetCache &Cache) const;
};

} // namespace

/// Takes `armv9-a+sme` and `neoverse-v2+nosve`. The architecture, if given,
/// decides the features.
Expected<const Subtarget *> Guide::parse(TargetName Name,
                                         SubtargetCache &Cache) const {
  auto [Base, Modifiers] = Name.text().split('+');
  auto Cpu = AArch64::parseCpu(Name.Cpu.split('+').first);
  const AArch64::ArchInfo *Arch =
      Name.Arch.empty() ? nullptr : AArch64::parseArch(Base);
  if ((!Name.Cpu.empty() && !Cpu) || (!Name.Arch.empty() && !Arch))
    return nullptr;
  AArch64::ExtensionSet Extensions;
  if (Arch)
    Extensions.addArchDefaults(*Arch);
  else if (Cpu)
    Extensions.addCPUDefaults(*Cpu);
  if (!Modifiers.empty())
    for (StringRef Modifier : split(Modifiers, '+'))
      if (!Extensions.parseModifier(Modifier))
        return createStringError("there is no extension '" + Modifier + "'");
  std::vector<std::string> Features;
  Extensions.toLLVMFeatureList(Features);
  return &Cache.get(triple(), Arch ? "generic" : AArch64::resolveCPUAlias(Base),
                    join(Features, ","));
}

std::vector<TargetName> Guide::processors() const {
  std::vector<TargetName> Names;
  for (const AArch64::ArchInfo *Arch : AArch64::ArchInfos)
    Names.push_back({.Arch = Arch->Name});
  for (StringRef Common : {"armv8-a+crypto", "armv8-a+sve", "armv9-a+sme",
                           "armv9-a+sme2", "armv8.2-a+dotprod+fp16"})
    Names.push_back({.Arch = Common});
  SmallVector<StringRef, 128> Cpus;
  AArch64::fillValidCPUArchList(Cpus);
  for (StringRef Cpu : Cpus)
    if (Cpu != "generic")
      Names.push_back({.Cpu = Cpu});
  return Names;
}

SmallVector<TargetFacts, 1> Guide::callers(const Subtarget &Target) const {
  SmallVector<TargetFacts, 1> Callers;
  for (unsigned Bits : seq(Target.hasFeature("sme") ? 8U : 1U))
    Callers.emplace_back(
        Target, SmeState{Bits & 1 ? SmeState::Streaming : SmeState::Normal,
                         bool(Bits & 2), bool(Bits & 4)}
                    .names());
  return Callers;
}

bool Guide::suffices(StringRef Arch, SmeState State, const IntrinsicRef &Callee,
                     SubtargetCache &Cache) const {
  const Subtarget *Target =
      expectedToOptional(parse({.Arch = Arch}, Cache)).value_or(nullptr);
  return Target && holds(*Callee.Tables, Callee.Record->Requires,
                         TargetFacts(*Target, State.names()));
}

/// The shortest value of -march, on the oldest architecture that has one. A few
/// features come only with a version.
std::string Guide::leastArch(SmeState State, const IntrinsicRef &Callee,
                             SubtargetCache &Cache) const {
  const Image &Tables = *Callee.Tables;
  for (const AArch64::ArchInfo *Arch : AArch64::ArchInfos) {
    TargetFacts Plain(*cantFail(parse({.Arch = Arch->Name}, Cache)),
                      State.names());
    SmallVector<StringRef> Best;
    for (const Remedy &Way :
         findRemedies(Tables, Callee.Record->Requires, Plain)) {
      SmallVector<StringRef> Parts = {Arch->Name};
      for (format::ConditionId Need : Way)
        Parts.push_back(Tables.string(Tables.condition(Need).Advice));
      if (!suffices(join(Parts, "+"), State, Callee, Cache))
        continue;
      // One extension may bring another.
      for (StringRef Extension : to_vector(drop_begin(Parts))) {
        SmallVector<StringRef> Fewer = Parts;
        erase(Fewer, Extension);
        if (suffices(join(Fewer, "+"), State, Callee, Cache))
          Parts = Fewer;
      }
      if (Best.empty() || Parts.size() < Best.size())
        Best = Parts;
    }
    if (!Best.empty())
      return join(Best, "+");
  }
  return "";
}

std::string Guide::describeNeeds(const IntrinsicRef &Callee,
                                 SubtargetCache &Cache) const {
  SmeState Normal{SmeState::Normal, true, true};
  SmeState Streaming{SmeState::Streaming, true, true};
  std::string Outside = leastArch(Normal, Callee, Cache);
  std::string Inside = leastArch(Streaming, Callee, Cache);
  if (Outside.empty() && Inside.empty())
    return TargetGuide::describeNeeds(Callee, Cache);

  SmeState Usual = Outside.empty() ? Streaming : Normal;
  const std::string &Arch = Outside.empty() ? Inside : Outside;
  SmallVector<StringRef> Marks;
  if (Outside.empty())
    Marks.push_back("__arm_streaming");
  if (!suffices(Arch, {Usual.StreamingMode, false, true}, Callee, Cache))
    Marks.push_back("__arm_inout(\"za\")");
  if (!suffices(Arch, {Usual.StreamingMode, true, false}, Callee, Cache))
    Marks.push_back("__arm_inout(\"zt0\")");

  std::string Text =
      Arch == AArch64::ARMV8A.Name ? "any AArch64 processor" : "-march=" + Arch;
  if (!Marks.empty())
    Text += ", in a function marked " + join(Marks, " ");
  if (Inside.empty())
    Text += ", outside streaming functions";
  else if (Inside != Arch)
    Text += "; in a streaming function, -march=" + Inside;
  return Text;
}

const TargetGuide &targetGuide() {
  static constexpr Guide Instance;
  return Instance;
}

} // namespace lanes::arm
