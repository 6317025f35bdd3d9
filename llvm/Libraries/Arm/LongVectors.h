// Keeps the back end's time on long vectors in proportion. It would unroll an
// access lane by lane, and copy the whole vector for each lane.

#ifndef LANES_LIBRARIES_ARM_LONGVECTORS_H
#define LANES_LIBRARIES_ARM_LONGVECTORS_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes::arm {

/// After the optimiser, a long masked access that the host lacks becomes a
/// loop, and a long vector that is indexed at run time goes to memory once.
/// A predicate is loaded as whole bytes, and unpacked a word at a time.
void registerLongVectorPass(llvm::PassBuilder &Builder);

} // namespace lanes::arm

#endif
