// The calls that stay in the IR while it is optimised: those whose immediates
// are not known yet, and those that are errors unless they prove dead.

#ifndef LANES_LOWERING_WAITINGCALLS_H
#define LANES_LOWERING_WAITINGCALLS_H

#include "Lowering/Placeholder.h"
#include "Lowering/TargetFacts.h"
#include "llvm/IR/Instructions.h"
#include <deque>

namespace lanes {

struct CallSite : Placeholder {
  /// The call's !srcloc, or zero.
  uint64_t Location = 0;
  /// Whether the front end has seen the values of its immediates.
  bool IsAsWritten = true;
  /// Its caller's at first, if that had a guest, whose features are soon
  /// dropped.
  const Subtarget *WithGuest = nullptr;
};

struct WaitingCall {
  CallSite Site;
  /// The operands that must become constants.
  llvm::SmallVector<unsigned, 2> Unknown;
  /// Or else what is wrong with it.
  std::string Fault;
};

/// Each call gets a numbered declaration, which its copies share. Unlike
/// metadata, no pass drops that.
class WaitingCalls {
public:
  bool empty() const { return All.empty(); }
  void add(llvm::CallInst &Call, WaitingCall Reason);
  /// Null unless \p Callee is one of those declarations.
  const WaitingCall *find(const llvm::Value &Callee) const;

  /// Removes them all, and returns those that can run and affect a result.
  llvm::SmallVector<const WaitingCall *> removeFrom(llvm::Module &Into) const;

private:
  llvm::SmallVector<const WaitingCall *>
  survivorsIn(const llvm::Module &Whole) const;

  std::deque<WaitingCall> All;
};

} // namespace lanes

#endif
