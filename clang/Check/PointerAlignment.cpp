#include "Check/PointerAlignment.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace lanes {

static uint64_t typeAlignment(QualType Type, const ASTContext &Context) {
  if (Type.isNull() || Type.getQualifiers().hasUnaligned())
    return 1;
  return std::max(Context.getTypeAlignIfKnown(Type) / 8, 1U);
}

static uint64_t objectAlignment(const Expr &Object, const ASTContext &Context) {
  const Expr *Bare = Object.IgnoreParens();
  uint64_t Own = typeAlignment(Bare->getType(), Context);
  if (const auto *Member = dyn_cast<MemberExpr>(Bare)) {
    Own = Context.getDeclAlign(Member->getMemberDecl()).getQuantity();
    return std::min(Own, Member->isArrow()
                             ? knownAlignment(*Member->getBase(), Context)
                             : objectAlignment(*Member->getBase(), Context));
  }
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Bare))
    return std::min(Own, knownAlignment(*Element->getBase(), Context));
  if (const auto *Unary = dyn_cast<UnaryOperator>(Bare);
      Unary && Unary->getOpcode() == UO_Deref)
    return knownAlignment(*Unary->getSubExpr(), Context);
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare);
      Name && isa<VarDecl>(Name->getDecl()))
    return Context.getDeclAlign(Name->getDecl(), /*ForAlignof=*/true)
        .getQuantity();
  return Own;
}

/// The object whose address \p Pointer is, if it names one.
static const Expr *addressedObject(const Expr &Pointer) {
  const Expr *Bare = Pointer.IgnoreParenCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Bare);
      Unary && Unary->getOpcode() == UO_AddrOf)
    return Unary->getSubExpr();
  return Bare->getType()->isArrayType() ? Bare : nullptr;
}

uint64_t knownAlignment(const Expr &Pointer, const ASTContext &Context) {
  if (const Expr *Object = addressedObject(Pointer))
    return objectAlignment(*Object, Context);
  const Expr *Bare = Pointer.IgnoreParenImpCasts();
  uint64_t Own = typeAlignment(Bare->getType()->getPointeeType(), Context);
  if (const auto *Sum = dyn_cast<BinaryOperator>(Bare);
      Sum && Sum->isAdditiveOp()) {
    const Expr *Base = Sum->getLHS()->getType()->isPointerType()
                           ? Sum->getLHS()
                           : Sum->getRHS();
    return std::min(Own, knownAlignment(*Base, Context));
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Bare))
    return std::min(knownAlignment(*Choice->getTrueExpr(), Context),
                    knownAlignment(*Choice->getFalseExpr(), Context));
  return Own;
}

} // namespace lanes
