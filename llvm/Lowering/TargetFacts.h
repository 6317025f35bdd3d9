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

/// Code may be built for one processor and use the intrinsics of another, its
/// guest. The guest's features and the name of its architecture then stand
/// among the host's features, behind this prefix.
inline constexpr llvm::StringLiteral GuestPrefix = "guest.";

inline bool isGuestFeature(llvm::StringRef Signed) {
  return Signed.drop_front().starts_with(GuestPrefix);
}

/// Asks the back end, which knows what a CPU and a feature imply.
class Subtarget {
public:
  Subtarget(llvm::Triple Triple, llvm::StringRef Cpu, llvm::StringRef Features);

  const llvm::Triple &triple() const { return Triple; }
  llvm::StringRef cpu() const { return Cpu; }
  llvm::StringRef features() const { return Features; }
  llvm::StringRef hostFeatures() const { return OfHost; }
  /// Where the guest has a say in \p Name, it decides.
  bool hasFeature(llvm::StringRef Name) const;
  bool hasHostFeature(llvm::StringRef Name) const;
  /// The architecture whose rules the features follow.
  llvm::Triple guestOrHost() const;
  bool hasGuest() const { return !OfGuest.empty(); }
  /// Of the guest's architecture or one of its features.
  bool guestHas(llvm::StringRef Name) const { return OfGuest.lookup(Name); }
  /// Null if the target is not linked in.
  const llvm::MCSubtargetInfo *info() const;

private:
  llvm::Triple Triple;
  std::string Cpu;
  std::string Features;
  std::string OfHost;
  llvm::StringMap<bool> OfGuest;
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

/// What \p Host says, but for the architecture, which is the guest's.
class GuestFacts : public Facts {
public:
  GuestFacts(const Facts &Host, const Subtarget &Target)
      : Host(Host), Target(Target) {}

  bool has(format::ConditionKind Kind, llvm::StringRef Value) const override {
    return Kind == format::ConditionKind::Arch ? Target.guestHas(Value)
                                               : Host.has(Kind, Value);
  }

private:
  const Facts &Host;
  const Subtarget &Target;
};

} // namespace lanes

#endif
