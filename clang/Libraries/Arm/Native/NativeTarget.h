// Gives the host the types, the features and the `target` attributes of
// AArch64, so that Clang checks a kernel exactly as it does there.

#ifndef LANES_LIBRARIES_ARM_NATIVE_NATIVETARGET_H
#define LANES_LIBRARIES_ARM_NATIVE_NATIVETARGET_H

#include "Libraries/Arm/Native/GuestTarget.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::arm {

/// It must come before any declaration.
void installNativeTarget(clang::CompilerInstance &Compiler, GuestTarget Guest);

/// For the lowering. Clang gives them only to functions with an attribute.
void addGuestFeatures(llvm::Module &Module,
                      const clang::TargetOptions &Options);

/// Leaves each function the features that its back end knows.
void dropGuestFeatures(llvm::Module &Module);

} // namespace lanes::arm

#endif
