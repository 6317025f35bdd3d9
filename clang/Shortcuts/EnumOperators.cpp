// Goes straight to the built-in operator for plain enumerations.
//
// For `A | B`, C++ has a built-in candidate for each pair of arithmetic types,
// and Clang tries them all. With integers one always wins, and which one makes
// no difference. Libraries such as Eigen do most of their arithmetic this way.

#include "lanes/Wrap.h"
#include "clang/Sema/Overload.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

/// An enumeration with a fixed type promotes in two ways, so it is not plain.
static bool isPlainInteger(const Expr *Operand) {
  QualType Type = Operand->getType();
  if (const EnumDecl *Enum = Type->getAsEnumDecl())
    return !Type->isDependentType() && Enum->isComplete() && !Enum->isFixed();
  return Type->isBuiltinType() && Type->isIntegerType();
}

static bool appliesToIntegers(Sema &S, BinaryOperatorKind Kind,
                              const Expr &Left) {
  if (BinaryOperator::isCompoundAssignmentOp(Kind))
    return Left.getType()->isBuiltinType() &&
           Left.isModifiableLvalue(S.Context) == Expr::MLV_Valid;
  return Kind >= BO_Mul && Kind <= BO_Or && Kind != BO_Cmp;
}

static bool programHasOperator(Sema &S, SourceLocation Location,
                               BinaryOperatorKind Kind,
                               const UnresolvedSetImpl &InScope,
                               ArrayRef<Expr *> Operands, bool MayRewrite) {
  OverloadedOperatorKind Operator = BinaryOperator::getOverloadedOperator(Kind);
  OverloadCandidateSet Candidates(Location, OverloadCandidateSet::CSK_Operator,
                                  {Operator, Location, MayRewrite});
  S.AddNonMemberOperatorCandidates(InScope, Operands, Candidates);
  for (OverloadedOperatorKind Name :
       {Operator,
        MayRewrite ? getRewrittenOverloadedOperator(Operator) : OO_None})
    if (Name != OO_None)
      S.AddArgumentDependentLookupCandidates(
          S.Context.DeclarationNames.getCXXOperatorName(Name), Location,
          Operands, nullptr, Candidates);
  OverloadCandidateSet::iterator Best;
  return Candidates.BestViableFunction(S, Location, Best) !=
         OR_No_Viable_Function;
}

LANES_WRAP("_ZN5clang4Sema21CreateOverloadedBinOpENS_14SourceLocationENS_"
           "18BinaryOperatorKindERKNS_17UnresolvedSetImplEPNS_4ExprES7_bbPNS_"
           "12FunctionDeclE",
           resolveOperator, chooseOperator,
           ExprResult(Sema *, SourceLocation, BinaryOperatorKind,
                      const UnresolvedSetImpl &, Expr *, Expr *, bool, bool,
                      FunctionDecl *));
ExprResult chooseOperator(Sema *S, SourceLocation Location,
                          BinaryOperatorKind Kind,
                          const UnresolvedSetImpl &InScope, Expr *Left,
                          Expr *Right, bool LooksInNamespaces, bool MayRewrite,
                          FunctionDecl *Defaulted) {
  if (LooksInNamespaces && !Defaulted && isPlainInteger(Left) &&
      isPlainInteger(Right) && appliesToIntegers(*S, Kind, *Left) &&
      !programHasOperator(*S, Location, Kind, InScope, {Left, Right},
                          MayRewrite && S->getLangOpts().CPlusPlus20))
    return S->CreateBuiltinBinOp(Location, Kind, Left, Right);
  return resolveOperator(S, Location, Kind, InScope, Left, Right,
                         LooksInNamespaces, MayRewrite, Defaulted);
}

} // namespace lanes
