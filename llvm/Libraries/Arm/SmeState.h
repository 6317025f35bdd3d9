// The streaming mode of a function, and the SME storage that it has.

#ifndef LANES_ARM_SMESTATE_H
#define LANES_ARM_SMESTATE_H

#include "Lowering/TargetFacts.h"

namespace lanes::arm {

struct SmeState {
  enum Mode : uint8_t { Normal, Streaming, Compatible };
  Mode StreamingMode = Normal;
  bool HasZA = false;
  bool HasZT0 = false;

  static SmeState of(const llvm::Function &Caller);
  static SmeState of(const TargetFacts &Known);
  /// As the definitions spell them.
  CallerState names() const;
};

} // namespace lanes::arm

#endif
