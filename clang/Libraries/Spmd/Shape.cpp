#include "Libraries/Spmd/Shape.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace lanes::spmd {

using format::TypeKind;

static bool isVectorOfKind(QualType Type, VectorKind Kind) {
  const auto *Vector = Type->getAs<VectorType>();
  return Vector && Vector->getVectorKind() == Kind;
}

bool isPredicate(QualType Type) {
  return Type->isSpecificBuiltinType(BuiltinType::SveBool) ||
         isVectorOfKind(Type, VectorKind::SveFixedLengthPredicate);
}

bool isSveOfFixedLength(QualType Type) {
  return isVectorOfKind(Type, VectorKind::SveFixedLengthData);
}

static bool isScalable(QualType Type) {
  return Type->isSVESizelessBuiltinType() &&
         !Type->isSpecificBuiltinType(BuiltinType::SveCount);
}

QualType elementOf(const ASTContext &Context, QualType Type) {
  if (isPredicate(Type))
    return Context.BoolTy;
  if (const auto *Vector = Type->getAs<VectorType>())
    return Vector->getElementType().getCanonicalType().getUnqualifiedType();
  if (!isScalable(Type))
    return {};
  return Context.getBuiltinVectorTypeInfo(Type->castAs<BuiltinType>())
      .ElementType;
}

QualType vectorOf(const ASTContext &Context, QualType Element, unsigned Lanes) {
  return Lanes ? Context.getExtVectorType(Element, Lanes)
               : Context.getScalableVectorType(
                     Element, 128 / Context.getTypeSize(Element));
}

Shape Shape::of(const ASTContext &Context, QualType Type) {
  Shape Result;
  if (QualType Element = elementOf(Context, Type); !Element.isNull()) {
    Result = of(Context, Element);
    if (isScalable(Type))
      Result.Parts =
          Context.getBuiltinVectorTypeInfo(Type->castAs<BuiltinType>())
              .NumVectors;
    else if (isPredicate(Type))
      Result.Parts = 1;
    else
      Result.Lanes = Type->castAs<VectorType>()->getNumElements();
    return Result;
  }
  if (Type->isBooleanType())
    return {TypeKind::Bool};
  if (Type->isIntegerType() && !Type->isBitIntType())
    Result.Kind =
        Type->isSignedIntegerType() ? TypeKind::Signed : TypeKind::Unsigned;
  else if (Type->isRealFloatingType())
    Result.Kind = Type->isBFloat16Type() ? TypeKind::BFloat : TypeKind::Float;
  else
    return {};
  Result.Bits = Context.getTypeSize(Type);
  return Result;
}

Shape Shape::of(const Image &Tables, format::TypeId Id) {
  const format::Type &Record = Tables.type(Id);
  if (!Record.Inner)
    return {Record.Kind, Record.Kind == TypeKind::Bool ? 0U : Record.Size};
  Shape Result = of(Tables, Record.Inner);
  if (Record.Kind == TypeKind::Vector)
    Result.Lanes = Record.Size;
  else if (Record.Kind != TypeKind::Pointer)
    Result.Parts = Record.Kind == TypeKind::Tuple ? Record.Size : 1;
  return Result;
}

std::string describe(const ASTContext &Context, QualType Type) {
  Shape Own = Shape::of(Context, Type);
  if (!Own.Lanes || (!Own.isInteger() && Own.Kind != TypeKind::Float))
    return "'" + Type.getAsString(Context.getPrintingPolicy()) + "'";
  return std::to_string(Own.Lanes) +
         (Own.isInteger() ? " integer" : " floating-point") + " lanes";
}

} // namespace lanes::spmd
