#include "Assist/FailedCalls.h"
#include "Assist/Statements.h"
#include "Declare/MacroNames.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace lanes {

static bool pointsAtCallee(unsigned DiagID) {
  return DiagID == diag::err_ovl_no_viable_function_in_call ||
         DiagID == diag::err_ovl_ambiguous_call;
}

bool mayConcernCall(unsigned DiagID) {
  return pointsAtCallee(DiagID) ||
         llvm::is_contained<unsigned>(
             {diag::err_typecheck_convert_incompatible,
              diag::ext_typecheck_convert_incompatible_pointer,
              diag::err_init_conversion_failed,
              diag::warn_incompatible_vectors},
             DiagID);
}

/// A function that some source declares knows how its type was written.
static bool isIntrinsic(const NamedDecl &Declaration) {
  const auto *Function = dyn_cast<FunctionDecl>(&Declaration);
  return Function && Function->getIdentifier() &&
         !Function->getTypeSourceInfo() && !Function->getBuiltinID();
}

std::optional<FailedCall> readCall(const Expr &Callee,
                                   ArrayRef<const Expr *> Arguments) {
  FailedCall Call{Callee.IgnoreParenImpCasts()};
  SmallVector<const NamedDecl *> Found;
  if (const auto *One = dyn_cast<DeclRefExpr>(Call.Callee))
    Found.push_back(One->getDecl());
  else if (const auto *Many = dyn_cast<UnresolvedLookupExpr>(Call.Callee))
    llvm::append_range(Found, Many->decls());
  for (const NamedDecl *Candidate : Found)
    if (const NamedDecl *Function = Candidate->getUnderlyingDecl();
        isIntrinsic(*Function)) {
      Call.Name = nameInTables(*Function->getIdentifier());
      if (!llvm::is_contained(Call.Declarations, Function->getLocation()))
        Call.Declarations.push_back(Function->getLocation());
    }
  if (Call.Name.empty())
    return std::nullopt;
  for (const Expr *Argument : Arguments) {
    if (Argument->isTypeDependent())
      return std::nullopt;
    Call.Arguments.push_back(Argument->IgnoreImpCasts());
  }
  return Call;
}

void FailedCalls::add(const Expr &Callee, ArrayRef<const Expr *> Arguments) {
  std::optional<FailedCall> Call = readCall(Callee, Arguments);
  if (!Call)
    return;
  FailedCall &Kept = Calls.emplace_back(std::move(*Call));
  ByCallee[Kept.Callee->getBeginLoc()].push_back(&Kept);
  for (const Expr *Argument : Arguments)
    ByArgument[Argument->getBeginLoc()].push_back(&Kept);
}

static bool isBitCast(const Expr *Argument) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(Argument);
  return Cast && Cast->getCastKind() == CK_BitCast;
}

void FailedCalls::collect(Decl &Declaration) {
  forEachStatement(Declaration, [&](const Stmt &Node) {
    if (const auto *Remains = dyn_cast<RecoveryExpr>(&Node)) {
      ArrayRef<const Expr *> Parts = Remains->subExpressions();
      if (!Parts.empty())
        add(*Parts.front(), Parts.drop_front());
    }
    // A call stays whole if it passes the wrong pointer or a lax vector.
    if (const auto *Call = dyn_cast<CallExpr>(&Node);
        Call && llvm::any_of(Call->arguments(), isBitCast))
      add(*Call->getCallee(), {Call->getArgs(), Call->getNumArgs()});
  });
}

const FailedCall *FailedCalls::take(unsigned DiagID, SourceLocation Location) {
  for (FailedCall *Call :
       (pointsAtCallee(DiagID) ? ByCallee : ByArgument)[Location])
    if (!std::exchange(Call->IsExplained, true))
      return Call;
  return nullptr;
}

} // namespace lanes
