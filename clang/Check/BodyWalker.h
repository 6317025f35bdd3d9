// Finds the uses of intrinsics in code that is complete and not dependent.

#ifndef LANES_CHECK_BODYWALKER_H
#define LANES_CHECK_BODYWALKER_H

#include "Check/CallChecker.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/DenseSet.h"

namespace lanes {

/// A plain walk over children, several times faster than RecursiveASTVisitor.
/// It keeps its own stack, since expressions can nest without limit.
class BodyWalker {
public:
  explicit BodyWalker(CallChecker &Checker) : Checker(Checker) {}

  void walk(clang::Decl &Declaration);

  /// A lambda may stand anywhere in a type, where walk() does not look.
  void addLambda(const clang::CXXRecordDecl &Closure) {
    Lambdas.push_back(Closure.getLambdaCallOperator());
  }
  /// The code in the types made since the last time: lambdas, and what decides
  /// the size of an array at run time.
  void walkTypes(const clang::ASTContext &Context);

private:
  void walkFunction(clang::FunctionDecl &Function);
  void walkCode(clang::Stmt *Root, const clang::FunctionDecl *Caller);
  /// Pushes the code that \p Node runs, including what its children leave out.
  void visit(clang::Stmt &Node, const clang::FunctionDecl *Caller);
  /// Of the statements directly in \p Node.
  void checkDropped(const clang::Stmt &Node);

  CallChecker &Checker;
  llvm::SmallVector<clang::Stmt *, 64> Pending;
  llvm::DenseSet<const void *> Seen;
  llvm::SmallVector<clang::FunctionDecl *> Lambdas;
  /// It gives a statement expression its value.
  const clang::Stmt *LastKept = nullptr;
  size_t TypesWalked = 0;
};

} // namespace lanes

#endif
