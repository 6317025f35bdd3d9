// A call of an intrinsic changes no streaming mode, but Sema sees an ordinary
// function. Where that would show, the type says that it runs in either mode.

#ifndef LANES_ARM_STREAMINGMODE_H
#define LANES_ARM_STREAMINGMODE_H

#include "clang/AST/TypeBase.h"

namespace lanes::arm {

/// \p Prototype, made streaming-compatible if Sema would object to its scalable
/// vectors crossing a change of mode. The rest keep fitting plain pointers.
clang::QualType withStreamingMode(clang::ASTContext &Context,
                                  clang::QualType Prototype);

/// Whether \p Earlier is \p Prototype, perhaps as declared under other options.
bool isSameInAnyMode(clang::ASTContext &Context, clang::QualType Earlier,
                     clang::QualType Prototype);

} // namespace lanes::arm

#endif
