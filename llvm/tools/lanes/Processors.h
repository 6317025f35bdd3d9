// Finds the processors that have an intrinsic, and the one that it is shown
// for.

#ifndef LANES_QUERY_PROCESSORS_H
#define LANES_QUERY_PROCESSORS_H

#include "Guide/Callers.h"
#include "Guide/TargetGuide.h"
#include "llvm/ADT/BitVector.h"
#include <map>

namespace lanes {

void registerBackEnds();

/// Such as "aarch64 generic +neon".
std::string describeTarget(const Subtarget &Target);

class Processors {
public:
  struct Known {
    TargetName Name;
    const Subtarget *Target;
  };

  /// Takes --march and --mcpu as Clang does, and --mattr as llc does.
  llvm::Expected<const Subtarget *> parse(TargetName Name,
                                          llvm::StringRef Features);
  /// Those that the guides name.
  llvm::ArrayRef<Known> known();
  /// Which of those have any of \p Overloads.
  llvm::BitVector thatHave(llvm::ArrayRef<IntrinsicRef> Overloads);

  /// A caller on a common GPU, or on a CPU with no more than \p Callee needs.
  std::optional<TargetFacts> defaultCaller(const IntrinsicRef &Callee);
  /// The flags to type, or the GPUs. Empty if it runs anywhere.
  const std::string &describeNeeds(const IntrinsicRef &Callee);
  /// Why callerOn found no caller.
  std::string explainUnavailable(const Subtarget &Target,
                                 const IntrinsicRef &Callee);

  /// The same for intrinsics with the same conditions and immediates.
  unsigned classOf(const IntrinsicRef &Callee) {
    return answers(Callee).Number;
  }

private:
  /// Thousands of intrinsics share a few hundred of these.
  struct Answers {
    unsigned Number = 0;
    std::optional<TargetFacts> Caller;
    std::optional<std::string> Needs;
    llvm::BitVector Having;
  };
  Answers &answers(const IntrinsicRef &Callee);

  SubtargetCache Cache;
  std::vector<Known> All;
  std::map<std::pair<const Image *, std::vector<uint32_t>>, Answers> Classes;
};

} // namespace lanes

#endif
