// Lets a program declare an intrinsic again as `static`.
//
// Stock Clang's intrinsics are static, so such a declaration is valid there.
// Ours must be external, for modules. So one is static only while that
// declaration is parsed.

#ifndef LANES_DECLARE_STATICREDECLARATIONS_H
#define LANES_DECLARE_STATICREDECLARATIONS_H

#include "clang/Sema/Sema.h"

namespace lanes {

class StaticRedeclarations {
public:
  /// \p Name has come after `static`.
  void allow(clang::Sema &S, clang::IdentifierInfo &Name);
  /// Must come before code generation sees any declaration.
  void finish();

private:
  llvm::SmallVector<clang::FunctionDecl *, 0> PosingAsStatic;
};

} // namespace lanes

#endif
