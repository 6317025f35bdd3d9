#include "Guide/TargetGuide.h"
#include "Guide/Callers.h"
#include "Lowering/Remedies.h"

using namespace llvm;

namespace lanes {

Expected<const Subtarget *> TargetGuide::parse(TargetName Name,
                                               SubtargetCache &Cache) const {
  StringRef Cpu = Name.Cpu.empty() ? Name.Arch : Name.Cpu;
  const MCSubtargetInfo *Info = Cache.get(triple(), "", "").info();
  return Info && Info->isCPUStringValid(Cpu) ? &Cache.get(triple(), Cpu, "")
                                             : nullptr;
}

std::optional<TargetFacts>
TargetGuide::defaultCaller(const IntrinsicRef &Callee,
                           SubtargetCache &Cache) const {
  return leastCaller(Cache.get(triple(), "", ""), Callee, Cache);
}

std::string TargetGuide::describeNeeds(const IntrinsicRef &Callee,
                                       SubtargetCache &Cache) const {
  return describeRemedies(*Callee.Tables, Callee.Record->Requires,
                          TargetFacts(Cache.get(triple(), "", "")));
}

} // namespace lanes
