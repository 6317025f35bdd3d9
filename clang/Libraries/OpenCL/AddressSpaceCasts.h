// What Clang calls for to_global, to_local and to_private.

#ifndef LANES_OPENCL_ADDRESSSPACECASTS_H
#define LANES_OPENCL_ADDRESSSPACECASTS_H

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

void defineAddressSpaceCasts(llvm::Module &Into);

} // namespace lanes::opencl

#endif
