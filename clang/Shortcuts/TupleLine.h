// A line of the Arm headers that declares a tuple of NEON vectors:
//
//   typedef struct NAME { VECTOR val[N]; } NAME;

#ifndef LANES_SHORTCUTS_TUPLELINE_H
#define LANES_SHORTCUTS_TUPLELINE_H

#include "clang/Sema/Sema.h"

namespace lanes {

/// The tuple's name and its vector. Nothing if \p Line is any other, or if a
/// pragma, a macro or a namespace would have a say in it.
std::pair<llvm::StringRef, clang::TypedefNameDecl *>
tupleIn(clang::Sema &S, llvm::StringRef Line);
void declareTuple(clang::Sema &S, clang::IdentifierInfo &Name,
                  clang::TypedefNameDecl &Vector, clang::SourceLocation Line);

} // namespace lanes

#endif
