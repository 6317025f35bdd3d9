// Keeps arithmetic on its side of lanes_set_ftz and lanes_restore_ftz.
//
// LLVM takes arithmetic, and functions that only compute, to depend on their
// operands alone. So every value that crosses a switch goes through volatile
// memory: what uses it cannot start earlier, and what makes it cannot end
// later. The code between two switches is optimised as any other.

#ifndef LANES_SPMD_MODESWITCHES_H
#define LANES_SPMD_MODESWITCHES_H

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::spmd {

/// Must come before any pass. A call of a function that switches counts as a
/// switch. In a module without any, it reads no function.
void fenceModeSwitches(llvm::Module &Unit);

} // namespace lanes::spmd

#endif
