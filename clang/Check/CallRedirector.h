// Points an unusual call at a hidden declaration whose symbol says what is
// unusual about it: a floating-point pragma, or a pointer into packed data.

#ifndef LANES_CHECK_CALLREDIRECTOR_H
#define LANES_CHECK_CALLREDIRECTOR_H

#include "Lowering/Placeholder.h"
#include "clang/AST/Expr.h"

namespace lanes {

class CallRedirector {
public:
  /// Does nothing if \p Site, the call's present callee, already suits it.
  void redirect(clang::CallExpr &Call, const Placeholder &Site);

private:
  llvm::StringMap<clang::FunctionDecl *> Variants;
};

} // namespace lanes

#endif
