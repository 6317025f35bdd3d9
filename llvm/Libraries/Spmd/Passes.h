// The passes behind the accesses of lanes/spmd.h.

#ifndef LANES_SPMD_PASSES_H
#define LANES_SPMD_PASSES_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes::spmd {

/// Seals the accesses where an optimising pipeline starts, and rewrites them
/// once it has inlined. In a module without any, neither pass reads a function.
void registerPasses(llvm::PassBuilder &Builder);

} // namespace lanes::spmd

#endif
