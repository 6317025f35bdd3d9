// Hides operands on which LLVM 22 would fold an SVE instruction wrongly.

#ifndef LANES_ARM_REPAIRS_H
#define LANES_ARM_REPAIRS_H

namespace llvm {
class Module;
class PassBuilder;
} // namespace llvm

namespace lanes::arm {

/// The back end tests an svptrue_b8() without its governing predicate. \p
/// IsFinal is false if a later optimiser may yet show what an unknown value is.
bool hideTestedPredicates(llvm::Module &Whole, bool IsFinal);

/// Does that after inlining, when few values may still be one.
void registerRepairs(llvm::PassBuilder &Builder);

} // namespace lanes::arm

#endif
