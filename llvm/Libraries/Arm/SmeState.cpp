#include "Libraries/Arm/SmeState.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::arm {

SmeState SmeState::of(const Function &Caller) {
  SmeState State;
  for (Attribute Attr : Caller.getAttributes().getFnAttrs()) {
    StringRef Name = Attr.isStringAttribute() ? Attr.getKindAsString() : "";
    if (!Name.consume_front("aarch64_"))
      continue;
    if (Name == "pstate_sm_enabled" || Name == "pstate_sm_body")
      State.StreamingMode = Streaming;
    else if (Name == "pstate_sm_compatible" && !State.StreamingMode)
      State.StreamingMode = Compatible;
    State.HasZA |= Name.ends_with("_za");
    State.HasZT0 |= Name.ends_with("_zt0");
  }
  return State;
}

SmeState SmeState::of(const TargetFacts &Known) {
  auto Is = [&](StringRef Name) {
    return Known.has(format::ConditionKind::State, Name);
  };
  return {Is("streaming")       ? Streaming
          : Is("non-streaming") ? Normal
                                : Compatible,
          Is("za"), Is("zt0")};
}

CallerState SmeState::names() const {
  CallerState Names;
  if (StreamingMode != Compatible)
    Names.push_back(StreamingMode == Streaming ? "streaming" : "non-streaming");
  if (HasZA)
    Names.push_back("za");
  if (HasZT0)
    Names.push_back("zt0");
  return Names;
}

} // namespace lanes::arm
