#include "Lowering/TargetFacts.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

namespace lanes {

const MCSubtargetInfo *Subtarget::info() const {
  std::string Ignored;
  if (!Info)
    if (const Target *Backend = TargetRegistry::lookupTarget(Triple, Ignored))
      Info.reset(Backend->createMCSubtargetInfo(Triple, Cpu, Features));
  return Info.get();
}

bool Subtarget::hasFeature(StringRef Name) const {
  if (!info())
    return false;
  ArrayRef<SubtargetFeatureKV> Table = info()->getAllProcessorFeatures();
  const SubtargetFeatureKV *Found = lower_bound(Table, Name);
  return Found != Table.end() && Name == Found->Key &&
         info()->hasFeature(Found->Value);
}

const Subtarget &SubtargetCache::get(const Triple &Triple, StringRef Cpu,
                                     StringRef Features) {
  SmallString<256> Key({Cpu, " ", Features});
  return Known.try_emplace(Key, Triple, Cpu, Features).first->second;
}

static CallerState stateOf(const Function &Caller) {
  CallerState State;
  if (!Caller.getParent()->getTargetTriple().isAArch64())
    return State;
  for (Attribute Attr : Caller.getAttributes().getFnAttrs()) {
    StringRef Name = Attr.isStringAttribute() ? Attr.getKindAsString() : "";
    if (!Name.consume_front("aarch64_"))
      continue;
    if (Name == "pstate_sm_enabled" || Name == "pstate_sm_body")
      State.StreamingMode = CallerState::Streaming;
    else if (Name == "pstate_sm_compatible" && !State.StreamingMode)
      State.StreamingMode = CallerState::Compatible;
    State.HasZA |= Name.ends_with("_za");
    State.HasZT0 |= Name.ends_with("_zt0");
  }
  return State;
}

TargetFacts::TargetFacts(const Function &Caller, SubtargetCache &Subtargets)
    : TargetFacts(
          Subtargets.get(
              Caller.getParent()->getTargetTriple(),
              Caller.getFnAttribute("target-cpu").getValueAsString(),
              Caller.getFnAttribute("target-features").getValueAsString()),
          stateOf(Caller)) {}

bool TargetFacts::has(format::ConditionKind Kind, StringRef Value) const {
  switch (Kind) {
  case format::ConditionKind::Feature:
    return Target->hasFeature(Value);
  case format::ConditionKind::Cpu:
    return Target->cpu() == Value;
  case format::ConditionKind::Arch:
    return Triple::getArchTypeName(Target->triple().getArch()) == Value;
  case format::ConditionKind::State:
    return (Value == "non-streaming" &&
            State.StreamingMode == CallerState::Normal) ||
           (Value == "streaming" &&
            State.StreamingMode == CallerState::Streaming) ||
           (Value == "za" && State.HasZA) || (Value == "zt0" && State.HasZT0);
  default:
    return false;
  }
}

} // namespace lanes
