// A thorough walk, for the rare work of explaining an error.

#ifndef LANES_ASSIST_STATEMENTS_H
#define LANES_ASSIST_STATEMENTS_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Decl;
class Stmt;
} // namespace clang

namespace lanes {

/// Each statement and expression that is written in \p Root, outer ones first.
void forEachStatement(clang::Decl &Root,
                      llvm::function_ref<void(clang::Stmt &)> Visit);

} // namespace lanes

#endif
