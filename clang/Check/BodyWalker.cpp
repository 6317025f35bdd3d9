#include "Check/BodyWalker.h"
#include "Assist/DroppedResults.h"
#include "Declare/Declaration.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclOpenMP.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"

using namespace clang;

namespace lanes {

void BodyWalker::walkFunction(FunctionDecl &Function) {
  for (ParmVarDecl *Parameter : Function.parameters())
    walkCode(Parameter->getInit(), nullptr);
  if (!Function.doesThisDeclarationHaveABody() ||
      Function.isLateTemplateParsed() || !Seen.insert(&Function).second)
    return;
  if (!placeholderSymbol(Function).empty())
    Checker.rejectDefinition(Function);
  if (auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (CXXCtorInitializer *Initializer : Constructor->inits())
      walkCode(Initializer->getInit(), &Function);
  walkCode(Function.getBody(), &Function);
}

void BodyWalker::walk(Decl &Declaration) {
  if (isa<TemplateDecl, TypedefNameDecl, VarTemplatePartialSpecializationDecl>(
          Declaration) ||
      Declaration.isInvalidDecl() || Declaration.isTemplated())
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(&Declaration)) {
    walkFunction(*Function);
  } else if (auto *Variable = dyn_cast<VarDecl>(&Declaration)) {
    walkCode(Variable->getInit(), nullptr);
  } else if (auto *Field = dyn_cast<FieldDecl>(&Declaration)) {
    walkCode(Field->getInClassInitializer(), nullptr);
  } else if (auto *Friend = dyn_cast<FriendDecl>(&Declaration)) {
    if (auto *Befriended =
            dyn_cast_or_null<FunctionDecl>(Friend->getFriendDecl()))
      walk(*Befriended);
  } else if (auto *Reduction =
                 dyn_cast<OMPDeclareReductionDecl>(&Declaration)) {
    walkCode(Reduction->getCombiner(), nullptr);
    walkCode(Reduction->getInitializer(), nullptr);
    for (Decl *Member : Reduction->decls())
      walk(*Member);
  } else if (auto *Mapper = dyn_cast<OMPDeclareMapperDecl>(&Declaration)) {
    for (OMPClause *Clause : Mapper->clauselists())
      for (Stmt *Part : Clause->children())
        walkCode(Part, nullptr);
  } else if (Stmt *Body = Declaration.getBody()) {
    walkCode(Body, nullptr);
  } else if (auto *Members = dyn_cast<DeclContext>(&Declaration)) {
    for (Decl *Member : Members->noload_decls())
      walk(*Member);
  }
}

void BodyWalker::walkTypes(const ASTContext &Context) {
  for (FunctionDecl *Lambda : std::exchange(Lambdas, {}))
    walk(*Lambda);
  // Checking a call may add types.
  while (TypesWalked < Context.getTypes().size()) {
    const Type *Made = Context.getTypes()[TypesWalked++];
    if (!Made->isVariablyModifiedType() || Made->isInstantiationDependentType())
      continue;
    if (const auto *Array = dyn_cast<VariableArrayType>(Made))
      walkCode(Array->getSizeExpr(), nullptr);
    else if (const auto *Of = dyn_cast<TypeOfExprType>(Made))
      walkCode(Of->getUnderlyingExpr(), nullptr);
  }
}

void BodyWalker::checkDropped(const Stmt &Node) {
  auto Drops = [&](auto... Parts) {
    for (const Stmt *Part : {static_cast<const Stmt *>(Parts)...})
      if (Part && Part != LastKept)
        warnOfDroppedResult(Checker, *Part);
  };
  switch (Node.getStmtClass()) {
  case Stmt::CompoundStmtClass:
    return (void)llvm::for_each(cast<CompoundStmt>(Node).body(), Drops);
  case Stmt::StmtExprClass: // Its block is the next to be visited.
    LastKept = cast<StmtExpr>(Node).getSubStmt()->body_back();
    return;
  case Stmt::IfStmtClass:
    return Drops(cast<IfStmt>(Node).getThen(), cast<IfStmt>(Node).getElse());
  case Stmt::ForStmtClass:
    return Drops(cast<ForStmt>(Node).getBody(), cast<ForStmt>(Node).getInc());
  case Stmt::CXXForRangeStmtClass:
    return Drops(cast<CXXForRangeStmt>(Node).getBody());
  case Stmt::WhileStmtClass:
    return Drops(cast<WhileStmt>(Node).getBody());
  case Stmt::DoStmtClass:
    return Drops(cast<DoStmt>(Node).getBody());
  case Stmt::CaseStmtClass:
  case Stmt::DefaultStmtClass:
    return Drops(cast<SwitchCase>(Node).getSubStmt());
  default:
    return;
  }
}

void BodyWalker::visit(Stmt &Node, const FunctionDecl *Caller) {
  if (!isa<Expr>(Node) || isa<StmtExpr>(Node))
    checkDropped(Node);
  switch (Node.getStmtClass()) {
  case Stmt::CallExprClass:
    if (auto &Call = cast<CallExpr>(Node); Checker.checkCall(Call, Caller)) {
      llvm::append_range(Pending, llvm::reverse(Call.arguments()));
      return;
    }
    break;
  case Stmt::RecoveryExprClass: // What is left of a call that has its error.
    return;
  case Stmt::DeclRefExprClass:
    Checker.checkReference(cast<DeclRefExpr>(Node));
    // It stands for the expression in an OpenMP clause.
    if (auto *Captured =
            dyn_cast<OMPCapturedExprDecl>(cast<DeclRefExpr>(Node).getDecl());
        Captured && Seen.insert(Captured).second)
      Pending.push_back(Captured->getInit());
    return;
  case Stmt::AttributedStmtClass:
    for (const Attr *Each : cast<AttributedStmt>(Node).getAttrs())
      if (const auto *Assumed = dyn_cast<CXXAssumeAttr>(Each))
        Pending.push_back(Assumed->getAssumption());
    break;
  case Stmt::UnaryExprOrTypeTraitExprClass:
    Checker.checkTypeTrait(cast<UnaryExprOrTypeTraitExpr>(Node), Caller);
    break;
  case Stmt::LambdaExprClass:
    llvm::append_range(Pending, cast<LambdaExpr>(Node).capture_inits());
    walk(*cast<LambdaExpr>(Node).getCallOperator());
    return;
  case Stmt::BlockExprClass:
    walk(*cast<BlockExpr>(Node).getBlockDecl());
    return;
  case Stmt::CapturedStmtClass:
    Pending.push_back(cast<CapturedStmt>(Node).getCapturedStmt());
    break;
  case Stmt::CXXDefaultArgExprClass:
    Pending.push_back(cast<CXXDefaultArgExpr>(Node).getExpr());
    return;
  case Stmt::CXXDefaultInitExprClass:
    Pending.push_back(cast<CXXDefaultInitExpr>(Node).getExpr());
    return;
  case Stmt::OpaqueValueExprClass:
    if (Seen.insert(&Node).second)
      Pending.push_back(cast<OpaqueValueExpr>(Node).getSourceExpr());
    return;
  case Stmt::InitListExprClass:
    Pending.push_back(cast<InitListExpr>(Node).getArrayFiller());
    break;
  case Stmt::DeclStmtClass:
    for (Decl *Local : cast<DeclStmt>(Node).decls())
      if (!isa<VarDecl>(Local))
        walk(*Local);
    break;
  default:
    if (auto *Directive = dyn_cast<OMPExecutableDirective>(&Node))
      for (OMPClause *Clause : Directive->clauses())
        llvm::append_range(Pending, Clause->children());
  }
  size_t First = Pending.size();
  for (Stmt *Child : Node.children())
    Pending.push_back(Child);
  // Errors then come in the order of the source.
  std::reverse(Pending.begin() + First, Pending.end());
}

void BodyWalker::walkCode(Stmt *Root, const FunctionDecl *Caller) {
  size_t Outer = Pending.size();
  Pending.push_back(Root);
  while (Pending.size() > Outer)
    if (Stmt *Node = Pending.pop_back_val())
      visit(*Node, Caller);
}

} // namespace lanes
