// The routine that rounds a float to bf16, which libgcc lacks before GCC 13.

#ifndef LANES_LIBRARIES_ARM_BFLOATROUNDING_H
#define LANES_LIBRARIES_ARM_BFLOATROUNDING_H

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::arm {

/// Defines it, weakly, in a module that has bf16 values. A back end without the
/// type calls it even to move one from a block to the next.
void supplyBFloatRounding(llvm::Module &Module);

} // namespace lanes::arm

#endif
