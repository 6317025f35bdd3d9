#include "Assist/DroppedResults.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

/// Whether it only computes its result from vectors. A load counts if it also
/// takes a vector like its result, since a load alone may be a probe.
static bool onlyComputes(const IntrinsicRef &Callee, const Environment &Unit) {
  using format::TypeKind;
  const Image &Tables = *Callee.Tables;
  // The rest may have any effect, unless marked so that Clang warns by itself.
  if (!Tables.isBuiltIn() || !Tables.library().Header ||
      Callee.has(format::Const) || Callee.has(format::Pure))
    return false;
  bool TakesVector = false, TakesResult = false, Loads = false;
  for (const format::Parameter &Parameter : Callee.parameters()) {
    const format::Type &Type = Tables.type(Parameter.Type);
    if (Type.Kind == TypeKind::Pointer) {
      if (!(Tables.type(Type.Inner).Flags & format::ConstType))
        return false;
      Loads = true;
    } else if (Type.Inner) {
      TakesVector = true;
      TakesResult |= Parameter.Type == Callee.Record->Returns;
    }
  }
  // What needs a state may change that.
  return (Loads ? TakesResult : TakesVector) &&
         mayHold(Tables, Callee.Record->Requires,
                 TargetFacts(Unit.defaultTarget()),
                 format::ConditionKind::State);
}

/// The first argument that is a variable, and could hold the result.
static const DeclRefExpr *likelyTarget(const CallExpr &Call) {
  for (const Expr *Argument : Call.arguments())
    if (const auto *Name =
            dyn_cast<DeclRefExpr>(Argument->IgnoreUnlessSpelledInSource());
        Name && ASTContext::hasSameType(Name->getType(), Call.getType()))
      return Name;
  return nullptr;
}

void warnOfDroppedResult(CallChecker &Checker, const Stmt &Statement) {
  const auto *Value = dyn_cast<Expr>(&Statement);
  const auto *Call =
      Value ? dyn_cast<CallExpr>(Value->IgnoreParenImpCasts()) : nullptr;
  if (!Call || Call->getType()->isVoidType())
    return;
  const Placeholder *Site = Checker.placeholderOf(Call->getDirectCallee());
  if (!Site || !onlyComputes(Site->Callee, Checker.unit()))
    return;
  std::string Name = Site->Callee.Name.str();
  std::optional<Note> Advice;
  if (const DeclRefExpr *Target = likelyTarget(*Call))
    Advice = Note{Target->getLocation(),
                  "did you mean '" + Target->getDecl()->getNameAsString() +
                      " = " + Name + "(...)'?"};
  Checker.warn(*Call, Warning::DroppedResult,
               "the result of '" + Name +
                   "' is unused, and it does not change its arguments",
               Advice);
}

} // namespace lanes
