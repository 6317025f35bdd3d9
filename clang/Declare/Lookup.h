// Finds what the headers declared, wherever the parser happens to be.

#ifndef LANES_DECLARE_LOOKUP_H
#define LANES_DECLARE_LOOKUP_H

#include "lanes/Image.h"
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

/// Where the declarations of a library go. Null while its header is not
/// visible.
clang::DeclContext *homeOf(clang::Sema &S, const Image &Library);

/// Whether it has made way for the program's own use of its name.
inline bool isWithdrawn(const clang::NamedDecl *Declaration) {
  return !Declaration->getIdentifierNamespace();
}

/// Puts it in the file's scope. It goes behind any local of the same name.
void addToFile(clang::Sema &S, clang::NamedDecl &Declaration);

} // namespace lanes

#endif
