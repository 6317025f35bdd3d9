// Questions about a vector of i1, answered now or by code.

#ifndef LANES_SPMD_MASKS_H
#define LANES_SPMD_MASKS_H

#include "llvm/IR/IRBuilder.h"

namespace lanes::spmd {

/// Whether the first lane is sure to be on if any is.
bool startsAtFirstLane(llvm::Value *Mask);

/// A fixed mask as an integer, with lane 0 in its lowest bit.
llvm::Value *maskBits(llvm::IRBuilderBase &Builder, llvm::Value *Mask);
/// An i64: the number of lanes, if none is on.
llvm::Value *firstLaneOn(llvm::IRBuilderBase &Builder, llvm::Value *Mask);
/// What \p Vector holds in the highest lane that is on. There must be one.
llvm::Value *lastValueOn(llvm::IRBuilderBase &Builder, llvm::Value *Vector,
                         llvm::Value *Mask);

/// Runs the code that one of the two builds, and gives its result. \p IfClear
/// gives null if there is none.
llvm::Value *emitEither(llvm::IRBuilderBase &Builder, llvm::Value *Test,
                        llvm::function_ref<llvm::Value *()> IfSet,
                        llvm::function_ref<llvm::Value *()> IfClear);

inline llvm::Value *emitIf(llvm::IRBuilderBase &Builder, llvm::Value *Test,
                           llvm::Value *Otherwise,
                           llvm::function_ref<llvm::Value *()> Body) {
  return emitEither(Builder, Test, Body, [&] { return Otherwise; });
}

} // namespace lanes::spmd

#endif
