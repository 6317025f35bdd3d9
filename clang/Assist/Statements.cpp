#include "Assist/Statements.h"
#include "clang/AST/RecursiveASTVisitor.h"

using namespace clang;

namespace lanes {

void forEachStatement(Decl &Root, llvm::function_ref<void(Stmt &)> Visit) {
  // With DynamicRecursiveASTVisitor, each load of the plugin would bind a
  // thousand virtual functions.
  struct Walker : RecursiveASTVisitor<Walker> {
    llvm::function_ref<void(Stmt &)> Visit;

    bool VisitStmt(Stmt *Node) const {
      Visit(*Node);
      return true;
    }
  };
  Walker{{}, Visit}.TraverseDecl(&Root);
}

} // namespace lanes
