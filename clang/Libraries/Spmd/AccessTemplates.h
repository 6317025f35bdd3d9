// The builtins that take a pointer accept too many combinations of types to
// have an overload for each. Each is one function template for each number of
// arguments, in C too, whose specialisations are typed and bound to a lowering
// as Sema makes them.

#ifndef LANES_SPMD_ACCESSTEMPLATES_H
#define LANES_SPMD_ACCESSTEMPLATES_H

#include "lanes/Image.h"
#include "clang/AST/Decl.h"

namespace clang {
class Sema;
} // namespace clang

namespace lanes::spmd {

bool isAccess(const Image &Tables, llvm::StringRef Name);

/// Gives the pattern of one of the templates.
clang::FunctionDecl *declareAccess(clang::Sema &S, const Image &Tables,
                                   clang::DeclContext &Home,
                                   clang::SourceLocation Location,
                                   clang::IdentifierInfo &Name);

/// Does nothing unless \p Function comes from one of those templates. If its
/// types break a rule, that is left for the checker to say.
void bindAccess(const Image &Tables, clang::FunctionDecl &Function);

} // namespace lanes::spmd

#endif
