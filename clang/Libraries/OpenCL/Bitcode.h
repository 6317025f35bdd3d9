// Links what a module needs out of AMD's device libraries.

#ifndef LANES_OPENCL_BITCODE_H
#define LANES_OPENCL_BITCODE_H

#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace lanes::opencl {

/// Defines, with internal linkage, what \p Into declares and the bitcode at
/// \p Path has.
llvm::Error linkBitcode(llvm::Module &Into, llvm::StringRef Path);

/// Gives \p Added the processor and the denormal modes of its module's own
/// code, without which it could not be inlined there.
void compileAsModuleDoes(llvm::Function &Added);

} // namespace lanes::opencl

#endif
