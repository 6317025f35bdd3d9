// Finds the processor that an intrinsic is shown for.

#ifndef LANES_QUERY_PROCESSORS_H
#define LANES_QUERY_PROCESSORS_H

#include "Lowering/TargetFacts.h"
#include <optional>

namespace lanes {

void registerBackEnds();

/// A caller on \p Target that may call \p Callee, if there can be one.
std::optional<TargetFacts> callerOn(const Subtarget &Target,
                                    const IntrinsicRef &Callee);

/// Why callerOn found none.
std::string explainUnavailable(const Subtarget &Target,
                               const IntrinsicRef &Callee);

class Processors {
public:
  /// Takes --march and --mcpu as Clang does, and --mattr as llc does.
  llvm::Expected<const Subtarget *>
  parse(llvm::StringRef Arch, llvm::StringRef Cpu, llvm::StringRef Features);

  /// A caller on a common GPU, or on a CPU with no more than \p Callee needs.
  std::optional<TargetFacts> defaultCaller(const IntrinsicRef &Callee);

private:
  std::optional<TargetFacts> callerOnGpu(const IntrinsicRef &Callee);
  std::optional<TargetFacts> callerOnCpu(const llvm::Triple &Triple,
                                         llvm::StringRef Cpu,
                                         llvm::StringRef Baseline,
                                         const IntrinsicRef &Callee);

  SubtargetCache Cache;
};

} // namespace lanes

#endif
