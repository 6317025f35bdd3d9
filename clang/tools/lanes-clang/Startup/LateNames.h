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

/// Says that \p Names will find every builtin in a precompiled header. In C++20
/// Clang would register them again, each with a search of that header.
void leaveBuiltinsToAST(const clang::IdentifierTable &Names);

} // namespace lanes

#endif
