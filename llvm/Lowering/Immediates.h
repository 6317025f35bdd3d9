// Decides when a fault in an immediate may wait, and picks one at run time.

#ifndef LANES_LOWERING_IMMEDIATES_H
#define LANES_LOWERING_IMMEDIATES_H

#include "Lowering/TargetFacts.h"

namespace llvm {
class CallInst;
} // namespace llvm

namespace lanes {

using ValueList = llvm::SmallVector<int64_t, 16>;

/// What an immediate allows, if that is at most 256 numbers. Only such an
/// immediate may be late.
std::optional<ValueList> fewValues(const Image &Tables,
                                   const format::Parameter &Parameter,
                                   const Facts &Known);

/// Whether some processor of \p Target's kind has \p Callee, and allows
/// \p Value for its argument \p Index.
bool isAllowedElsewhere(const IntrinsicRef &Callee, unsigned Index,
                        int64_t Value, const llvm::Triple &Target);

/// \p Value as it is, unless the immediate is a set of flags.
int64_t withoutStrayBits(const Image &Tables,
                         const format::Parameter &Parameter, int64_t Value,
                         const Facts &Known);

/// Replaces \p Call with a switch over one of its operands, which traps on
/// anything but \p Values. Returns the copy of the call in each case.
llvm::SmallVector<llvm::CallInst *> switchOver(llvm::CallInst &Call,
                                               unsigned Operand,
                                               llvm::ArrayRef<int64_t> Values);

} // namespace lanes

#endif
