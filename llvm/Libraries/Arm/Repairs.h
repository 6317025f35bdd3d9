// Hides operands on which LLVM 22 would fold an SVE instruction wrongly.

#ifndef LANES_ARM_REPAIRS_H
#define LANES_ARM_REPAIRS_H

namespace llvm {
class Module;
class PassBuilder;
} // namespace llvm

namespace lanes::arm {

/// Hides the predicates and the slices of ZA that the back end mishandles. \p
/// IsFinal is false if a later optimiser may yet show what an unknown value is.
bool hideOperands(llvm::Module &Whole, bool IsFinal);

/// Does that after inlining, when few values may still be one.
void registerRepairs(llvm::PassBuilder &Builder);

} // namespace lanes::arm

#endif
