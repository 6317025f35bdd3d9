#include "Libraries/Spmd/LaneCheck.h"
#include "Declare/Declaration.h"
#include "Libraries/Spmd/AccessRules.h"
#include "Libraries/Spmd/Shape.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes::spmd {

static void reportArgument(CallChecker &Checker, const CallExpr &Call,
                           const IntrinsicRef &Callee, unsigned Index,
                           const Twine &Mistake, bool IsError = true) {
  std::string Message =
      ("argument '" + Callee.Tables->string(Callee.parameterFor(Index).Name) +
       "' of '" + Callee.Name + "' " + Mistake)
          .str();
  if (IsError)
    Checker.report(*Call.getArg(Index), Message);
  else
    Checker.warn(*Call.getArg(Index), Warning::DiscardsQualifier, Message);
}

void checkLanes(CallChecker &Checker, const CallExpr &Call,
                const IntrinsicRef &Callee) {
  const ASTContext &Context = Call.getDirectCallee()->getASTContext();
  for (auto [Index, Argument] : llvm::enumerate(Call.arguments())) {
    QualType Passed = Argument->getType();
    QualType Written = Argument->IgnoreParenImpCasts()->getType();
    Shape To = Shape::of(Context, Passed), From = Shape::of(Context, Written);
    if (To.Lanes && From.Lanes &&
        (To.Lanes != From.Lanes || To.isInteger() != From.isInteger()))
      reportArgument(Checker, Call, Callee, Index,
                     "needs " + describe(Context, Passed) + ", not " +
                         describe(Context, Written));
  }
}

static Expr *castTo(Sema &S, Expr *From, QualType To, CastKind Kind) {
  return ImplicitCastExpr::Create(S.Context, To, Kind, From, nullptr,
                                  VK_PRValue, {});
}

static Expr *convertLanes(Sema &S, Expr *From, QualType To) {
  return ConvertVectorExpr::Create(
      S.Context, From, S.Context.getTrivialTypeSourceInfo(To), To, VK_PRValue,
      OK_Ordinary, From->getBeginLoc(), From->getEndLoc(), {});
}

static Expr *convert(Sema &S, Expr *From, QualType To, Role Kind) {
  ASTContext &Context = S.Context;
  Shape Have = Shape::of(Context, From->getType());
  Shape Wanted = Shape::of(Context, To);
  if (Context.hasSameUnqualifiedType(From->getType(), To))
    return From;
  if (Kind == Role::Hint)
    return castTo(S, From, To, CK_IntegralCast);
  if (!Have.isVector())
    return castTo(S, S.prepareVectorSplat(To, From).get(), To, CK_VectorSplat);
  if (Have.Bits == Wanted.Bits)
    return castTo(S, From, To, CK_BitCast);
  // Any bit turns a lane on, so none may be cut off.
  if (Kind == Role::Mask && Have.Bits > Wanted.Bits)
    From = convertLanes(S, From, vectorOf(Context, Context.BoolTy, Have.Lanes));
  return convertLanes(S, From, To);
}

static AccessMatch matchOf(const FunctionDecl &Function,
                           const IntrinsicRef &Callee) {
  return matchAccess(
      Function.getASTContext(), *Callee.Tables, Callee.Name,
      Function.getType()->castAs<FunctionProtoType>()->param_types());
}

/// C only warns of qualifiers that are dropped.
static void checkQualifiers(CallChecker &Checker, const CallExpr &Call,
                            const IntrinsicRef &Callee) {
  QualType Pointee = Call.getArg(0)->getType()->getPointeeType();
  if (Pointee.isNull())
    return;
  const Image &Tables = *Callee.Tables;
  bool Reads =
      Tables.type(Tables.type(Callee.parameterFor(0).Type).Inner).Flags &
      format::ConstType;
  if (Pointee.isVolatileQualified() || (Pointee.isConstQualified() && !Reads))
    reportArgument(Checker, Call, Callee, 0,
                   Pointee.isVolatileQualified()
                       ? "points to volatile, which the access does not honour"
                       : "points to const, but is written through",
                   Call.getDirectCallee()->getLangOpts().CPlusPlus);
}

void checkAccess(Sema &S, CallChecker &Checker, CallExpr &Call,
                 const IntrinsicRef &Callee) {
  const FunctionDecl &Deduced = *Call.getDirectCallee();
  AccessMatch Match = matchOf(Deduced, Callee);
  if (!Match.Mistake.empty())
    return reportArgument(Checker, Call, Callee, Match.Culprit, Match.Mistake);
  checkQualifiers(Checker, Call, Callee);
  for (auto [Index, Type] : llvm::enumerate(Match.Parameters))
    Call.setArg(Index,
                convert(S, Call.getArg(Index), Type, roleOf(Callee, Index)));
  QualType Prototype = S.Context.getFunctionType(
      Match.Returns, Match.Parameters,
      Deduced.getType()->castAs<FunctionProtoType>()->getExtProtoInfo());
  FunctionDecl *Exact = createDeclaration(
      *S.Context.getTranslationUnitDecl(), Deduced.getLocation(),
      S.Context.Idents.get(placeholderSymbol(Deduced)), Prototype, Callee);
  Exact->setAttrs(Deduced.getAttrs());
  Exact->setImplicit();
  Exact->setIsUsed();
  setCallee(Call, *Exact, Prototype);
}

void checkAccessAddress(CallChecker &Checker, const DeclRefExpr &Reference,
                        const IntrinsicRef &Callee) {
  const auto &Function = *cast<FunctionDecl>(Reference.getDecl());
  const ASTContext &Context = Function.getASTContext();
  AccessMatch Match = matchOf(Function, Callee);
  if (!Match.Mistake.empty() ||
      !llvm::equal(Function.parameters(), Match.Parameters,
                   [&](const ParmVarDecl *Have, QualType Wanted) {
                     return Shape::of(Context, Have->getType())
                         .isLike(Shape::of(Context, Wanted));
                   }))
    Checker.refuseAddress(Reference, Callee, "its arguments converted");
}

} // namespace lanes::spmd
