// Finds the uses of intrinsics in code that is complete and not dependent.

#ifndef LANES_CHECK_BODYWALKER_H
#define LANES_CHECK_BODYWALKER_H

#include "Check/CallChecker.h"
#include "llvm/ADT/DenseSet.h"

namespace lanes {

/// A plain walk over children, several times faster than RecursiveASTVisitor.
/// It keeps its own stack, since expressions can nest without limit.
class BodyWalker {
public:
  explicit BodyWalker(CallChecker &Checker) : Checker(Checker) {}

  void walk(clang::Decl &Declaration);

private:
  void walkFunction(clang::FunctionDecl &Function);
  void walkCode(clang::Stmt *Root, const clang::FunctionDecl *Caller);
  /// Pushes the code that \p Node runs, including what its children leave out.
  void visit(clang::Stmt &Node, const clang::FunctionDecl *Caller);

  CallChecker &Checker;
  llvm::SmallVector<clang::Stmt *, 64> Pending;
  llvm::DenseSet<const void *> Seen;
};

} // namespace lanes

#endif
