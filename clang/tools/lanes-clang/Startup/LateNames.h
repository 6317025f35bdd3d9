// Registers each of Clang's builtins when its name first occurs. Clang asks
// here about every name that it has not met.

#ifndef LANES_STARTUP_LATENAMES_H
#define LANES_STARTUP_LATENAMES_H

#include "clang/Frontend/CompilerInstance.h"

namespace lanes {

/// Whether the job may read or write a precompiled header or a module.
bool mayUseASTFiles(const clang::CompilerInvocation &Job);

/// Takes over, where it can, before Clang would register its builtins.
std::unique_ptr<clang::IdentifierInfoLookup>
defineNamesLate(clang::CompilerInstance &Compiler);

} // namespace lanes

#endif
