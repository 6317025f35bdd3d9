// Gives loops of 128-bit intrinsics the width of AVX2.

#ifndef LANES_LIBRARIES_ARM_WIDENING_PASSES_H
#define LANES_LIBRARIES_ARM_WIDENING_PASSES_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes::arm {

/// Only a loop that calls the guest's intrinsics, itself or through functions
/// of its file, is touched.
void registerWideningPasses(llvm::PassBuilder &Builder);

} // namespace lanes::arm

#endif
