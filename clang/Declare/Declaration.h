// The FunctionDecl that stands for an intrinsic.

#ifndef LANES_DECLARE_DECLARATION_H
#define LANES_DECLARE_DECLARATION_H

#include "Lowering/Placeholder.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

namespace lanes {

/// \p Base with the floating-point options replaced.
CallTraits withFloatingPoint(CallTraits Base, clang::FPOptions Options);

/// An external function with the parameter names and attributes of \p Callee.
/// It is in no scope yet.
clang::FunctionDecl *createDeclaration(clang::DeclContext &Parent,
                                       clang::SourceLocation Location,
                                       clang::IdentifierInfo &Name,
                                       clang::QualType Type,
                                       const IntrinsicRef &Callee);

/// Makes the calls of \p Function reach the lowering.
void attachPlaceholder(clang::FunctionDecl &Function, const Placeholder &Site);
/// Makes \p Call one of \p Function, as if that had \p Type.
void setCallee(clang::CallExpr &Call, clang::FunctionDecl &Function,
               clang::QualType Type);

/// The placeholder's symbol, or nothing if \p Function has none.
llvm::StringRef placeholderSymbol(const clang::FunctionDecl &Function);

/// Whether this is the overload of an intrinsic that takes any pointer.
bool takesAnyPointer(const clang::FunctionDecl &Function);
void markAnyPointer(clang::ParmVarDecl &Parameter);

/// Whether it is one of ours, or a using-declaration of one.
bool isIntrinsic(const clang::NamedDecl *Declaration);

} // namespace lanes

#endif
