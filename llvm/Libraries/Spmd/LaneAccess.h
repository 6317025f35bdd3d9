// Accesses that are made of scalar ones, or left to the target's gather or
// scatter. Each function builds at the call, and gives the result of a read.

#ifndef LANES_SPMD_LANEACCESS_H
#define LANES_SPMD_LANEACCESS_H

#include "Libraries/Spmd/Access.h"
#include "Libraries/Spmd/Target.h"
#include "llvm/IR/IRBuilder.h"

namespace lanes::spmd {

/// Lane i is at Base + Indices[i] * Scale bytes.
struct ScaledOffsets {
  /// Null where the indices are whole addresses.
  llvm::Value *Base;
  llvm::Value *Indices;
  bool IsSigned;
  int64_t Scale;
  bool WasTruncated = false;

  static ScaledOffsets asWritten(const Access &Site);
  /// Moves what the lanes share into the base, and narrows the indices to 32
  /// bits where no value is lost.
  static ScaledOffsets simplified(llvm::IRBuilderBase &Builder,
                                  const Access &Site);

  unsigned bits() const { return Indices->getType()->getScalarSizeInBits(); }
  /// The pointers for \p Some: the indices, or one of them.
  llvm::Value *address(llvm::IRBuilderBase &Builder, llvm::Value *Some) const;
};

/// The same 32-bit lanes, of which LLVM then knows nothing. It costs no
/// instruction.
llvm::Value *conceal(llvm::IRBuilderBase &Builder, llvm::Value *Words);

/// Every lane is at \p Address.
llvm::Value *emitUniform(llvm::IRBuilderBase &Builder, const Access &Site,
                         llvm::Value *Address);

llvm::Value *
emitLaneByLane(llvm::IRBuilderBase &Builder, const Access &Site,
               const Target &Processor,
               llvm::function_ref<llvm::Value *(unsigned Lane)> AddressOf);

llvm::Value *emitIndexed(llvm::IRBuilderBase &Builder, const Access &Site,
                         const ScaledOffsets &Offsets);

llvm::Value *emitAvx2Gather(llvm::IRBuilderBase &Builder, const Access &Site,
                            ScaledOffsets Offsets);

} // namespace lanes::spmd

#endif
