// Replaces every call of an intrinsic in a module with its IR.

#ifndef LANES_LOWERING_MODULELOWERING_H
#define LANES_LOWERING_MODULELOWERING_H

#include "Evaluator/Evaluator.h"
#include "Lowering/Guest.h"
#include "Lowering/TargetFacts.h"
#include "Lowering/WaitingCalls.h"
#include "Sanitizers/AccessChecks.h"
#include "llvm/ADT/SetVector.h"
#include <functional>
#include <set>

namespace lanes {

struct LoweringOptions {
  /// Gets the call's !srcloc, or zero, and the message of an error.
  std::function<void(uint64_t, const std::string &)> Report;
  /// Whether the call at a !srcloc may pass a Tolerant immediate any value.
  std::function<bool(uint64_t)> IsTolerated;
  bool HasLateImmediates = false;
  /// Whether an optimiser is to come, which may find them.
  bool WaitsForImmediates = false;
  /// Whether a later compilation may still choose the processor.
  bool MakesBitcode = false;
  Sanitizer Sanitizes;
};

/// Its public steps come in this order. After an error it empties the module,
/// so that nothing half lowered reaches the back end.
class ModuleLowering {
public:
  ModuleLowering(llvm::Module &Into, const Catalog &Libraries,
                 SubtargetCache &Subtargets, LoweringOptions Options)
      : Into(Into), Libraries(Libraries), Subtargets(Subtargets),
        Options(std::move(Options)) {}

  /// Lowers all but the calls that wait for the optimiser.
  void lowerCalls();
  // The rest say whether they may have changed anything.
  /// The calls whose immediates have become constants.
  bool lowerKnown(llvm::Function &Caller);
  /// The other calls with late immediates, by a choice at run time.
  bool lowerUnknown();
  /// Reports the calls that are left, unless they are dead.
  bool finish();

private:
  using CallList = llvm::SmallVector<std::pair<llvm::CallInst *, CallSite>, 16>;
  /// A late immediate that is not a constant.
  struct Unknown;

  void lowerIn(llvm::Function &Caller, const CallList &Calls);
  void lowerOrWait(llvm::CallInst &Call, const CallSite &Site,
                   const TargetFacts &Known);
  llvm::Error lowerCall(llvm::CallInst &Call, const CallSite &Site,
                        const TargetFacts &Known);
  Outcome readImmediate(llvm::Value &Passed, const CallSite &Site,
                        unsigned Index, const Facts &Known);
  llvm::Error lowerLate(llvm::CallInst &Call, const CallSite &Site,
                        const TargetFacts &Known,
                        llvm::ArrayRef<Unknown> Unknowns);
  void verify(const llvm::Function &Caller,
              llvm::ArrayRef<const Image *> Packs);
  void fail(uint64_t Location, const std::string &Message);

  llvm::Module &Into;
  const Catalog &Libraries;
  SubtargetCache &Subtargets;
  LoweringOptions Options;
  Evaluator HostEngine{Into};
  std::unique_ptr<Guest> Emulated = Guest::take(Into, Libraries);
  std::unique_ptr<AccessChecks> Checks =
      AccessChecks::create(Into, Libraries, Options.Sanitizes);
  WaitingCalls Waiting;
  llvm::SmallSetVector<llvm::GlobalVariable *, 4> Strings;
  std::set<std::pair<uint64_t, std::string>> Errors;
};

} // namespace lanes

#endif
