#include "Processors.h"
#include "Libraries/Arm/SmeState.h"
#include "Linked/BackEnds.h"
#include "Lowering/Remedies.h"
#include "Lowering/Requirements.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/AArch64TargetParser.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace llvm;

namespace lanes {

using format::ConditionKind;

static Triple armTriple() { return Triple("aarch64-unknown-linux-gnu"); }
static Triple gpuTriple() { return Triple("amdgcn-amd-amdhsa"); }
static Triple x86Triple() { return Triple("x86_64-unknown-linux-gnu"); }

void registerBackEnds() {
  registerTargetNames();
  for (const Triple &Each : {armTriple(), gpuTriple(), x86Triple()})
    registerBackEnd(Each);
}

/// Whether some language and some macros declare it for this target.
static bool mayBeDeclared(const IntrinsicRef &Callee, const Facts &Known,
                          ArrayRef<ConditionKind> Settled) {
  const Image &Tables = *Callee.Tables;
  return all_of(Settled, [&](ConditionKind Kind) {
    return mayHold(Tables, Tables.library().Declared, Known, Kind) &&
           mayHold(Tables, Callee.Record->Declared, Known, Kind);
  });
}

static bool existsOn(const Subtarget &Target, const IntrinsicRef &Callee) {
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
  unsigned States =
      Target.triple().isAArch64() && Target.hasFeature("sme") ? 8 : 1;
  for (unsigned Bits = 0; Bits < States; ++Bits) {
    TargetFacts Known(Target, arm::SmeState{Bits & 1 ? arm::SmeState::Streaming
                                                     : arm::SmeState::Normal,
                                            bool(Bits & 2), bool(Bits & 4)}
                                  .names());
    if (mayCall(Callee, Known))
      return Known;
  }
  return std::nullopt;
}

std::string explainUnavailable(const Subtarget &Target,
                               const IntrinsicRef &Callee) {
  TargetFacts Known(Target);
  format::ConditionId Requires = Callee.Record->Requires;
  if (!existsOn(Target, Callee) || holds(*Callee.Tables, Requires, Known))
    return "it does not exist on this target";
  if (Target.triple().isAMDGCN())
    return explainRequirement(Callee, Known);
  return "it needs " + describeCondition(*Callee.Tables, Requires, &Known);
}

/// The features of `armv9-a+sme` and `neoverse-v2+nosve`. The architecture, if
/// given, decides them.
static Expected<std::vector<std::string>> armFeatures(StringRef Arch,
                                                      StringRef Cpu) {
  AArch64::ExtensionSet Extensions;
  auto [Base, Modifiers] = (Arch.empty() ? Cpu : Arch).split('+');
  if (Arch.empty())
    Extensions.addCPUDefaults(*AArch64::parseCpu(Base));
  else if (const AArch64::ArchInfo *Info = AArch64::parseArch(Base))
    Extensions.addArchDefaults(*Info);
  else
    return createStringError("there is no architecture '" + Base + "'");
  if (!Modifiers.empty())
    for (StringRef Modifier : split(Modifiers, '+'))
      if (!Extensions.parseModifier(Modifier))
        return createStringError("there is no extension '" + Modifier + "'");
  std::vector<std::string> Features;
  Extensions.toLLVMFeatureList(Features);
  return Features;
}

Expected<const Subtarget *> Processors::parse(StringRef Arch, StringRef Cpu,
                                              StringRef Extra) {
  std::vector<std::string> Features;
  StringRef Name = Cpu.empty() ? Arch : Cpu.split('+').first;
  Triple Family = armTriple();
  if (Arch.empty() && AMDGPU::parseArchAMDGCN(Name) != AMDGPU::GK_NONE) {
    Family = gpuTriple();
  } else if (X86::parseArchX86(Name, /*Only64Bit=*/true) != X86::CK_None) {
    Family = x86Triple();
  } else {
    if (!Cpu.empty() && !AArch64::parseCpu(Name))
      return createStringError("there is no processor '" + Name + "'");
    Name = Arch.empty() ? AArch64::resolveCPUAlias(Name) : "generic";
    if (Error Failure = armFeatures(Arch, Cpu).moveInto(Features))
      return Failure;
  }
  ArrayRef<SubtargetFeatureKV> All =
      Cache.get(Family, Name, "").info()->getAllProcessorFeatures();
  if (!Extra.empty())
    for (StringRef Flag : split(Extra, ',')) {
      if (!SubtargetFeatures::hasFlag(Flag.empty() ? " " : Flag) ||
          none_of(All, [&](auto &Each) { return Flag.substr(1) == Each.Key; }))
        return createStringError("'" + Flag +
                                 "' is not + or - and a feature of the target");
      Features.push_back(Flag.str());
    }
  return &Cache.get(Family, Name, join(Features, ","));
}

std::optional<TargetFacts> Processors::callerOnGpu(const IntrinsicRef &Callee) {
  if (!mayBeDeclared(Callee, TargetFacts(Cache.get(gpuTriple(), "gfx942", "")),
                     ConditionKind::Arch))
    return std::nullopt;
  SmallVector<StringRef, 80> Gpus = {"gfx942",  "gfx1201", "gfx950",
                                     "gfx1250", "gfx1100", "gfx1030"};
  AMDGPU::fillValidArchListAMDGCN(Gpus);
  for (StringRef Gpu : Gpus)
    for (StringRef Wave : {"", "+wavefrontsize64"})
      if (auto Known = callerOn(Cache.get(gpuTriple(), Gpu, Wave), Callee))
        return Known;
  return std::nullopt;
}

std::optional<TargetFacts> Processors::callerOnCpu(const Triple &Triple,
                                                   StringRef Cpu,
                                                   StringRef Baseline,
                                                   const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  const Subtarget &Plain = Cache.get(Triple, Cpu, Baseline);
  if (!mayBeDeclared(Callee, TargetFacts(Plain), ConditionKind::Arch))
    return std::nullopt;
  if (auto Known = callerOn(Plain, Callee))
    return Known;
  // The last variant is the one that asks for least.
  for (const format::Lowering &Lowering :
       reverse(Tables.lowerings(*Callee.Record)))
    for (const Remedy &Needs :
         findRemedies(Tables, {Callee.Record->Requires, Lowering.When},
                      TargetFacts(Plain))) {
      std::string Way = withFeatures(Baseline, Tables, Needs);
      ArrayRef<SubtargetFeatureKV> All =
          Plain.info()->getAllProcessorFeatures();
      auto Exists = [&](StringRef Flag) {
        const SubtargetFeatureKV *Found = lower_bound(All, Flag.drop_front());
        return Found != All.end() && Flag.drop_front() == Found->Key;
      };
      if (all_of(split(Way, ','), Exists))
        if (auto Known = callerOn(Cache.get(Triple, Cpu, Way), Callee))
          return Known;
    }
  return std::nullopt;
}

std::optional<TargetFacts>
Processors::defaultCaller(const IntrinsicRef &Callee) {
  // What plain C cannot see belongs to a language for GPUs.
  const Image &Tables = *Callee.Tables;
  bool PrefersGpu = !mayHold(Tables, Tables.library().Declared,
                             TargetFacts(Cache.get(armTriple(), "generic", "")),
                             ConditionKind::Language);
  std::optional<TargetFacts> Known;
  if (!PrefersGpu)
    Known = callerOnCpu(armTriple(), "generic", "+neon", Callee);
  if (!Known)
    Known = callerOnGpu(Callee);
  if (!Known)
    Known = callerOnCpu(x86Triple(), "x86-64", "+sse2", Callee);
  return Known;
}

} // namespace lanes
