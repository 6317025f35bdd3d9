// What an expression says about the alignment of the pointer that it gives.

#ifndef LANES_CHECK_POINTERALIGNMENT_H
#define LANES_CHECK_POINTERALIGNMENT_H

#include "clang/AST/Expr.h"

namespace lanes {

/// In bytes. It sees packed members and under-aligned typedefs, which the
/// conversion to a parameter's type hides.
uint64_t knownAlignment(const clang::Expr &Pointer,
                        const clang::ASTContext &Context);

} // namespace lanes

#endif
