// The definitions that stand in for ROCm's.

#ifndef LANES_OPENCL_LIBCLC_H
#define LANES_OPENCL_LIBCLC_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// Defines those of \p Symbols that the bitcode at \p Path has, as internal
/// functions. Nothing else is taken from it: its work-item functions are wrong
/// for amdhsa.
llvm::Error linkLibclc(llvm::Module &Module, llvm::StringRef Path,
                       llvm::ArrayRef<llvm::StringRef> Symbols);

/// Defines what Clang calls for to_global, to_local and to_private, which
/// libclc lacks.
void defineAddressSpaceCasts(llvm::Module &Module);

} // namespace lanes::opencl

#endif
