// What a module needs, beyond its builtins, to run on AMD's runtime.

#ifndef LANES_OPENCL_RUNTIME_H
#define LANES_OPENCL_RUNTIME_H

#include "Libraries/OpenCL/KernelCopies.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lanes::opencl {

/// Hands the -fatomic-* options to the lowering.
void passAtomicOptions(clang::CompilerInstance &Compiler);

/// Lowers printf and constant samplers, and settles local memory. It must come
/// before the device library is linked.
void prepareForRuntime(llvm::Module &Module,
                       const clang::CompilerInstance &Compiler, Company Others);

} // namespace lanes::opencl

#endif
