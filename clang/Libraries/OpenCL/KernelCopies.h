// Clang emits each kernel's body as a function that other kernels may call.

#ifndef LANES_OPENCL_KERNELCOPIES_H
#define LANES_OPENCL_KERNELCOPIES_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// The plugin argument which says that no other file calls this one's kernels.
inline constexpr llvm::StringLiteral OnlySourceArgument = "only-source";

/// Lets the optimiser drop those functions once it has inlined them.
void internalizeKernelCopies(llvm::Module &Module);

} // namespace lanes::opencl

#endif
