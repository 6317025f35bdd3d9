#include "Evaluator/Operation.h"

using namespace llvm;

namespace lanes {

Operand Operand::of(Value *Val, bool IsSigned) {
  Operand Result;
  Result.IsSigned = IsSigned;
  return Result.with(Val);
}

Operand Operand::literal(LLVMContext &Context, int64_t Number) {
  unsigned Bits = isInt<32>(Number) || isUInt<32>(Number) ? 32 : 64;
  Operand Result =
      of(ConstantInt::get(Context, APInt(64, Number).zextOrTrunc(Bits)),
         isIntN(Bits, Number));
  Result.Literal = Number;
  return Result;
}

Operand Operand::immediate(LLVMContext &Context, const Image &Tables,
                           const format::Parameter &Parameter, int64_t Number) {
  Operand Result = literal(Context, Number);
  Result.IsTruth = Tables.type(Parameter.Type).Kind == format::TypeKind::Bool;
  return Result;
}

Operand Operand::text(StringRef Text) {
  Operand Result;
  Result.Text = Text;
  return Result;
}

Operand Operand::with(Value *Other) const {
  Operand Result = *this;
  Result.Val = Other;
  Result.Ty = Other->getType();
  Result.Literal.reset();
  Result.IsTruth = false;
  return Result;
}

std::optional<int64_t> Operand::integer() const {
  if (Literal)
    return Literal;
  const auto *Number = dyn_cast_or_null<ConstantInt>(Val);
  if (!Number || !Ty->isIntegerTy() || Number->getBitWidth() > 64)
    return std::nullopt;
  return IsSigned ? Number->getSExtValue() : int64_t(Number->getZExtValue());
}

Operand Step::nothing() const {
  Operand Result;
  Result.Ty = Builder.getVoidTy();
  return Result;
}

Value *Step::adapt(const Operand &X, Type *Wanted) const {
  if (X.Literal && Wanted->isFPOrFPVectorTy())
    return ConstantFP::get(Wanted, double(*X.Literal));
  if (X.Literal && Wanted->isIntOrIntVectorTy())
    return ConstantInt::get(
        Wanted,
        APInt(64, *X.Literal).sextOrTrunc(Wanted->getScalarSizeInBits()));
  if (auto *Vector = dyn_cast<VectorType>(Wanted))
    if (Vector->getElementType() == X.Ty)
      return Builder.CreateVectorSplat(Vector->getElementCount(), X.Val);
  return X.Val;
}

/// Among literals, the one that asks most of its type gives it to the others.
static int demandOf(const Operand &X) {
  if (!X.Literal)
    return 0;
  if (X.Ty->isIntegerTy(64))
    return 5;
  if (*X.Literal < 0)
    return 4;
  if (*X.Literal > 1)
    return X.IsSigned ? 2 : 3;
  return X.Ty->isIntegerTy(1);
}

Error Step::unify(MutableArrayRef<Operand> Group) const {
  auto Rank = [](const Operand &X) {
    return std::tuple(!X.Literal, X.Ty->isVectorTy(), demandOf(X));
  };
  Operand Leader = *max_element(Group, [&](const Operand &A, const Operand &B) {
    return Rank(A) < Rank(B);
  });
  for (Operand &X : Group) {
    Value *Adapted = adapt(X, Leader.Ty);
    if (Adapted->getType() != Leader.Ty)
      return wrongType(printType(Leader.Ty), X.Ty);
    X = (X.Literal ? Leader : X).with(Adapted);
  }
  return Error::success();
}

std::string printType(Type *Ty) {
  std::string Text;
  raw_string_ostream(Text) << *Ty;
  return Text;
}

Error wrongType(const Twine &What, Type *Found) {
  return createStringError("expected " + What + ", not " + printType(Found));
}

} // namespace lanes
