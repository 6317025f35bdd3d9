// Lets an intrinsic take pointers as Clang's own builtins do: a
// parameter that states no address space adopts its argument's, and HIP
// converts a generic pointer to the space that a parameter states.

#ifndef LANES_DECLARE_BUILTINPOINTERS_H
#define LANES_DECLARE_BUILTINPOINTERS_H

#include "lanes/Image.h"
#include "clang/AST/Expr.h"

namespace lanes {

bool takesBuiltinPointers(const IntrinsicRef &Callee);

/// \p Type without the address space that OpenCL gave it by default.
clang::QualType withoutDefaultSpace(clang::ASTContext &Context,
                                    clang::QualType Type,
                                    const format::Type &Record);

/// Makes Sema apply those rules. Every call must then be redirected to a plain
/// declaration before code generation.
void poseAsBuiltin(clang::FunctionDecl &Function);

/// Whether a parameter points to volatile only so as to accept both kinds, and
/// \p Call passes it a plain pointer.
bool passesPlainForVolatile(const clang::CallExpr &Call);

} // namespace lanes

#endif
