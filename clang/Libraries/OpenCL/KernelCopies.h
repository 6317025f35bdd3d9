// Clang emits each kernel's body as a function that other kernels may call.

#ifndef LANES_OPENCL_KERNELCOPIES_H
#define LANES_OPENCL_KERNELCOPIES_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace lanes::opencl {

/// What other files join this one in a code object.
enum class Company { Unknown, None, Merged };

/// The plugin arguments which say that none does, and that link-time
/// optimisation merges them all.
inline constexpr llvm::StringLiteral OnlySourceArgument = "only-source";
inline constexpr llvm::StringLiteral MergedSourcesArgument = "merged-sources";

bool isKernelCopy(const llvm::Function &Code);

/// Lets the optimiser drop, once it has inlined them, those that no other file
/// can call. One that has local variables would be a trap to such a caller.
void settleKernelCopies(llvm::Module &Module, Company Others);

} // namespace lanes::opencl

#endif
