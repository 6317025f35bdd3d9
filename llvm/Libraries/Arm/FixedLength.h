// Turns the scalable vectors of a module into vectors of one fixed length.

#ifndef LANES_LIBRARIES_ARM_FIXEDLENGTH_H
#define LANES_LIBRARIES_ARM_FIXEDLENGTH_H

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::arm {

/// For what Clang generates, before any pass. Predicates and wide vectors then
/// cross calls as integers, which travel the same way whatever features the
/// caller and the callee have. Calls of intrinsics keep their vectors.
llvm::Error fixVectorLength(llvm::Module &Module, unsigned VScale);

} // namespace lanes::arm

#endif
