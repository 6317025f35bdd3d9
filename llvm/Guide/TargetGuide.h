// What the lanes tool asks about one architecture.

#ifndef LANES_GUIDE_TARGETGUIDE_H
#define LANES_GUIDE_TARGETGUIDE_H

#include "Lowering/TargetFacts.h"
#include <optional>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace lanes {

/// A line of a report, and a member of its JSON object.
struct Detail {
  std::string Key;
  std::string Value;
};

/// The values of --march and --mcpu. Either may be empty.
struct TargetName {
  llvm::StringRef Arch;
  llvm::StringRef Cpu;

  llvm::StringRef text() const { return Arch.empty() ? Cpu : Arch; }
};

/// The defaults suit any back end of LLVM's.
class TargetGuide {
public:
  virtual llvm::Triple triple() const = 0;
  /// Whether it is the one to show a language for kernels on.
  virtual bool isGpu() const { return false; }

  /// Null if the name is not of this architecture.
  virtual llvm::Expected<const Subtarget *> parse(TargetName Name,
                                                  SubtargetCache &Cache) const;
  /// The names that a search and the page's filter know.
  virtual std::vector<TargetName> processors() const { return {}; }
  /// A function in each state that \p Target allows, the plainest first.
  virtual llvm::SmallVector<TargetFacts, 1>
  callers(const Subtarget &Target) const {
    return {TargetFacts(Target)};
  }
  /// A caller of \p Callee on a common processor, or on one with no more than
  /// it needs.
  virtual std::optional<TargetFacts> defaultCaller(const IntrinsicRef &Callee,
                                                   SubtargetCache &Cache) const;

  /// The flags to type, or the processors that have it.
  virtual std::string describeNeeds(const IntrinsicRef &Callee,
                                    SubtargetCache &Cache) const;
  /// Such as ", streaming".
  virtual std::string describeState(const TargetFacts &) const { return ""; }
  /// Adds what the name and the selected opcodes say.
  virtual void addDetails(const IntrinsicRef &, llvm::ArrayRef<llvm::StringRef>,
                          std::vector<Detail> &) const {}

  /// States what Clang would by default.
  virtual void prepareModule(llvm::Module &) const {}
  /// Makes a function that holds one call compile to little but that call.
  virtual void prepareSample(llvm::Function &, const TargetFacts &) const {}
  /// Whether an instruction only moves registers or waits, beside the real
  /// work.
  virtual bool isPlumbing(llvm::StringRef) const { return false; }

  /// Whether its instructions have meanings.
  virtual bool hasMeanings() const { return false; }
  /// In bits, for an intrinsic whose default caller is on this target.
  virtual unsigned shortestVector(const Subtarget &) const { return 128; }
  /// Whether the lanes that the predicate leaves out may hold anything.
  virtual bool leavesInactiveOpen(const IntrinsicRef &) const { return false; }

protected:
  ~TargetGuide() = default;
};

/// Those of the libraries, and then the host's if none of them owns it.
llvm::ArrayRef<const TargetGuide *> targetGuides();
const TargetGuide &guideTo(const Subtarget &Target);

} // namespace lanes

#endif
