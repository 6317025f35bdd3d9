// Finds what the headers declared, wherever the parser happens to be.

#ifndef LANES_DECLARE_LOOKUP_H
#define LANES_DECLARE_LOOKUP_H

#include "clang/AST/Decl.h"

namespace clang {
class Sema;
} // namespace clang

namespace lanes {

/// The declarations of \p Name directly in \p Home, hidden ones too.
llvm::SmallVector<clang::NamedDecl *, 4>
declarationsIn(clang::Sema &S, clang::DeclContext &Home,
               clang::IdentifierInfo &Name);

/// The visible marker of a library, in whichever namespace it was included.
const clang::FunctionDecl *findMarker(clang::Sema &S, llvm::StringRef Library);

/// Puts it in the file's scope. It goes behind any local of the same name.
void addToFile(clang::Sema &S, clang::NamedDecl &Declaration);

} // namespace lanes

#endif
