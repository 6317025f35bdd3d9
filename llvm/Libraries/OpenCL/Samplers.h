// Builds the descriptors of the samplers that a program states itself.

#ifndef LANES_OPENCL_SAMPLERS_H
#define LANES_OPENCL_SAMPLERS_H

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// Replaces the calls by which Clang asks for them. Without -mcpu they stay.
void defineSamplers(llvm::Module &Module);

} // namespace lanes::opencl

#endif
