// Lowers printf to records in the buffer that AMD's runtime prints from.

#ifndef LANES_OPENCL_PRINTF_H
#define LANES_OPENCL_PRINTF_H

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// \p WillBeMerged says that link-time optimisation may join \p Module with
/// others, whose formats must have other numbers.
void lowerPrintf(llvm::Module &Module, bool WillBeMerged);

} // namespace lanes::opencl

#endif
