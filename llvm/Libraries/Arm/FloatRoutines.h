// Conversions of 16-bit floats that the host's run-time library may lack.

#ifndef LANES_LIBRARIES_ARM_FLOATROUTINES_H
#define LANES_LIBRARIES_ARM_FLOATROUTINES_H

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::arm {

/// Back ends call these even to move a value. Before GCC 13, libgcc has none
/// for bf16, and those for halves only on x86 and Arm. So a module that uses
/// such a type gets weak definitions.
void supplyFloatRoutines(llvm::Module &Module);

} // namespace lanes::arm

#endif
