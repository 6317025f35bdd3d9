// Gives a name its meaning when it first occurs, and not before.
//
// Most of what Clang and the system's headers define is never named. So Clang's
// builtins wait, and the lexer steps over runs of lines that each define one
// new name in a simple way. Clang asks here about each name that it has not
// met, and the line is read then.

#ifndef LANES_SHORTCUTS_LATENAMES_H
#define LANES_SHORTCUTS_LATENAMES_H

#include "clang/Frontend/CompilerInstance.h"

namespace lanes {

/// Takes over, where it can, before Clang would register its builtins.
std::unique_ptr<clang::IdentifierInfoLookup>
defineNamesLate(clang::CompilerInstance &Compiler);

} // namespace lanes

#endif
