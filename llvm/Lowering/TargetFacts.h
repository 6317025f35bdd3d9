// What is true of the processor that a function is compiled for.

#ifndef LANES_LOWERING_TARGETFACTS_H
#define LANES_LOWERING_TARGETFACTS_H

#include "lanes/Condition.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm {
class Function;
class Use;
} // namespace llvm

namespace lanes {

/// Asks the back end, which knows what a CPU and a feature imply.
class Subtarget {
public:
  Subtarget(llvm::Triple Triple, llvm::StringRef Cpu, llvm::StringRef Features)
      : Triple(std::move(Triple)), Cpu(Cpu), Features(Features) {}

  const llvm::Triple &triple() const { return Triple; }
  llvm::StringRef cpu() const { return Cpu; }
  llvm::StringRef features() const { return Features; }
  bool hasFeature(llvm::StringRef Name) const;
  /// Null if the target is not linked in.
  const llvm::MCSubtargetInfo *info() const;

private:
  llvm::Triple Triple;
  std::string Cpu;
  std::string Features;
  mutable std::unique_ptr<llvm::MCSubtargetInfo> Info;
};

/// Shares a Subtarget between the functions that have the same one.
class SubtargetCache {
public:
  const Subtarget &get(const llvm::Triple &Triple, llvm::StringRef Cpu,
                       llvm::StringRef Features);

private:
  llvm::StringMap<Subtarget> Known;
};

/// The `State` conditions that hold in a function.
using CallerState = llvm::SmallVector<llvm::StringRef, 3>;

class TargetFacts : public Facts {
public:
  /// Of a function without attributes.
  explicit TargetFacts(const Subtarget &Target);
  TargetFacts(const Subtarget &Target, CallerState State)
      : Target(&Target), State(std::move(State)) {}
  TargetFacts(const llvm::Function &Caller, SubtargetCache &Subtargets);

  bool has(format::ConditionKind Kind, llvm::StringRef Value) const override;
  const Subtarget &target() const { return *Target; }

private:
  const Subtarget *Target;
  CallerState State;
};

} // namespace lanes

#endif
