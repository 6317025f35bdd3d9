// The arithmetic of literals and immediates. lanes-tblgen uses it for what it
// knows while expanding, and the evaluator for the rest, so the two agree.

#ifndef LANES_EVALUATOR_FOLD_H
#define LANES_EVALUATOR_FOLD_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace lanes {

/// A signed 64-bit integer that wraps, or the 0 or 1 of a test.
struct KnownNumber {
  int64_t Value = 0;
  bool IsTruth = false;
};

/// Nothing if the operation does not fold.
std::optional<KnownNumber> fold(llvm::StringRef Operation,
                                llvm::ArrayRef<KnownNumber> Operands);

} // namespace lanes

#endif
