#include "Lowering/TargetFacts.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

namespace lanes {

Subtarget::Subtarget(llvm::Triple Triple, StringRef Cpu, StringRef Features)
    : Triple(std::move(Triple)), Cpu(Cpu), Features(Features),
      OfHost(Features) {
  if (!Features.contains(GuestPrefix))
    return;
  SmallVector<StringRef, 64> Kept;
  for (StringRef Signed : split(Features, ','))
    if (StringRef Name = Signed.drop_front(); Name.consume_front(GuestPrefix))
      OfGuest[Name] = Signed.starts_with("+");
    else
      Kept.push_back(Signed);
  // `+guest.bare.x` says that `+x` is there for Clang's sake alone.
  erase_if(Kept, [&](StringRef Signed) {
    return guestHas(("bare." + Signed.drop_front()).str());
  });
  OfHost = join(Kept, ",");
}

const MCSubtargetInfo *Subtarget::info() const {
  std::string Ignored;
  if (!Info)
    if (const Target *Backend = TargetRegistry::lookupTarget(Triple, Ignored))
      Info.reset(Backend->createMCSubtargetInfo(Triple, Cpu, OfHost));
  return Info.get();
}

Triple Subtarget::guestOrHost() const {
  for (StringRef Name : OfGuest.keys())
    if (llvm::Triple::getArchTypeForLLVMName(Name))
      return llvm::Triple(Name);
  return Triple;
}

bool Subtarget::hasFeature(StringRef Name) const {
  auto Stated = OfGuest.find(Name);
  return Stated == OfGuest.end() ? hasHostFeature(Name) : Stated->second;
}

bool Subtarget::hasHostFeature(StringRef Name) const {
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

static CallerState stateOf(const Function *Caller) {
  CallerState State;
  for (const LoweringLibrary *Library : loweringLibraries())
    Library->addStates(Caller, State);
  return State;
}

TargetFacts::TargetFacts(const Subtarget &Target)
    : TargetFacts(Target, stateOf(nullptr)) {}

TargetFacts::TargetFacts(const Function &Caller, SubtargetCache &Subtargets)
    : TargetFacts(
          Subtargets.get(
              Caller.getParent()->getTargetTriple(),
              Caller.getFnAttribute("target-cpu").getValueAsString(),
              Caller.getFnAttribute("target-features").getValueAsString()),
          stateOf(&Caller)) {}

bool TargetFacts::has(format::ConditionKind Kind, StringRef Value) const {
  switch (Kind) {
  case format::ConditionKind::Feature:
    return Target->hasFeature(Value);
  case format::ConditionKind::Cpu:
    return Target->cpu() == Value;
  case format::ConditionKind::Arch:
    return Triple::getArchTypeName(Target->triple().getArch()) == Value;
  case format::ConditionKind::State:
    return is_contained(State, Value);
  default:
    return false;
  }
}

} // namespace lanes
