// Copies a C prototype to another place that has the same tokens.

#ifndef LANES_SHORTCUTS_PROTOTYPECOPY_H
#define LANES_SHORTCUTS_PROTOTYPECOPY_H

#include "clang/AST/Decl.h"

namespace lanes {

/// Whether it is a first declaration, of plain types and attributes alone.
bool canCopyPrototype(const clang::FunctionDecl &Function);

/// \p From and \p To are where the tokens of the original and of the copy are.
/// The copy is in no scope yet.
clang::FunctionDecl &copyPrototype(const clang::FunctionDecl &Original,
                                   clang::IdentifierInfo &Name,
                                   llvm::ArrayRef<clang::SourceLocation> From,
                                   llvm::ArrayRef<clang::SourceLocation> To);

} // namespace lanes

#endif
