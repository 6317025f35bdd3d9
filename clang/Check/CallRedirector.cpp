#include "Check/CallRedirector.h"
#include "Check/PointerAlignment.h"
#include "Declare/BuiltinPointers.h"
#include "Declare/Declaration.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace lanes {

/// Zero if every pointer is as aligned as its parameter's type says.
static unsigned reducedAlignment(const CallExpr &Call,
                                 const IntrinsicRef &Callee,
                                 const ASTContext &Context) {
  const Image &Tables = *Callee.Tables;
  unsigned Least = 0;
  for (unsigned Index = 0; Index < Call.getNumArgs(); ++Index) {
    const format::Type &Wanted = Tables.type(Callee.parameterFor(Index).Type);
    const Expr &Argument = *Call.getArg(Index);
    if (Wanted.Kind != format::TypeKind::Pointer ||
        !Argument.getType()->isPointerType())
      continue;
    QualType Pointee = Argument.getType()->getPointeeType().getCanonicalType();
    uint64_t Natural = Pointee->isIncompleteType()
                           ? Tables.type(Wanted.Inner).Size / 8
                           : Context.getTypeAlignInChars(Pointee).getQuantity();
    uint64_t Known = knownAlignment(Argument, Context);
    if (Known < Natural && (!Least || Known < Least))
      Least = Known;
  }
  return Least;
}

static bool mayAlias(const Expr *Argument) {
  const Type *Passed = Argument->IgnoreParenImpCasts()->getType().getTypePtr();
  if (!Passed->isPointerType() && !Passed->isArrayType())
    return false;
  for (const auto *Named =
           Passed->getPointeeOrArrayElementType()->getAs<TypedefType>();
       Named; Named = Named->desugar()->getAs<TypedefType>())
    if (Named->getDecl()->hasAttr<MayAliasAttr>())
      return true;
  return false;
}

/// On x86 a call that passes a wide vector draws -Wpsabi or an error, going by
/// the callee's declaration. No such call will be left, so it declares none.
static bool passesWideVector(const CallExpr &Call, const ASTContext &Context) {
  auto IsWide = [&](const Expr *Value) {
    return Value->getType()->isVectorType() &&
           Context.getTypeSize(Value->getType()) > 128;
  };
  return Context.getTargetInfo().getTriple().isX86() &&
         (IsWide(&Call) || llvm::any_of(Call.arguments(), IsWide));
}

void CallRedirector::redirect(CallExpr &Call, const Placeholder &Site) {
  const FunctionDecl &Original = *Call.getDirectCallee();
  ASTContext &Context = Original.getASTContext();
  Placeholder Wanted = Site;
  FPOptions AtCall = Call.getFPFeaturesInEffect(Context.getLangOpts());
  if (!Site.Callee.has(format::Inline) || AtCall.isFPConstrained())
    Wanted.Traits = withFloatingPoint(Site.Traits, AtCall);
  Wanted.Traits.Alignment = reducedAlignment(Call, Site.Callee, Context);
  Wanted.Traits.MayAlias = llvm::any_of(Call.arguments(), mayAlias);
  Wanted.Traits.Untyped = passesWideVector(Call, Context);
  bool IsPosing = Original.getBuiltinID();
  Wanted.Traits.NotVolatile |= IsPosing && passesPlainForVolatile(Call);
  if (Wanted.Traits == Site.Traits && !takesAnyPointer(Original) && !IsPosing)
    return;

  QualType Type = Call.getCallee()->getType()->getPointeeType();
  std::string Symbol = Wanted.symbol();
  FunctionDecl *&Variant = Variants[Symbol];
  if (!Variant) {
    SmallVector<QualType, 8> Dummies(Original.getNumParams(), Context.IntTy);
    Variant = createDeclaration(
        *Context.getTranslationUnitDecl(), Original.getLocation(),
        Context.Idents.get(Symbol),
        Wanted.Traits.Untyped
            ? Context.getFunctionType(Context.VoidTy, Dummies, {})
            : Type,
        Site.Callee);
    attachPlaceholder(*Variant, Wanted);
    Variant->setImplicit();
    Variant->setIsUsed();
  }
  setCallee(Call, *Variant, Type);
}

} // namespace lanes
