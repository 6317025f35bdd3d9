// Conversions and constants.

#include "Evaluator/Coercion.h"
#include "Evaluator/Evaluator.h"
#include "Evaluator/OperationTable.h"

using namespace llvm;

namespace lanes {

static Error cannotConvert(const Step &S) {
  return createStringError("cannot turn " + printType(S[1].Ty) + " into " +
                           printType(S[0].Ty));
}

static Value *convertFloat(IRBuilderBase &Builder, Value *X, Type *To) {
  unsigned From = X->getType()->getScalarSizeInBits();
  if (From < To->getScalarSizeInBits())
    return Builder.CreateFPExt(X, To);
  // half and bfloat meet in float.
  if (From == To->getScalarSizeInBits())
    X = Builder.CreateFPExt(X, To->getWithNewType(Builder.getFloatTy()));
  return Builder.CreateFPTrunc(X, To);
}

static Outcome convert(const Step &S) {
  const Operand &To = S[0], &X = S[1];
  IRBuilderBase &Builder = S.Builder;
  if (X.Ty == To.Ty && !X.Literal)
    return To.with(X.Val);
  if (X.Literal && (To.isInteger() || To.isFloat()))
    return To.with(S.adapt(X, To.Ty));
  if (X.Ty->getWithNewType(Builder.getInt1Ty()) !=
      To.Ty->getWithNewType(Builder.getInt1Ty()))
    return cannotConvert(S);
  if (X.isInteger() && To.isInteger())
    return To.with(Builder.CreateIntCast(X.Val, To.Ty, X.IsSigned));
  if (X.isInteger() && To.isFloat())
    return To.with(X.IsSigned ? Builder.CreateSIToFP(X.Val, To.Ty)
                              : Builder.CreateUIToFP(X.Val, To.Ty));
  if (X.isFloat() && To.isInteger())
    return To.with(To.IsSigned ? Builder.CreateFPToSI(X.Val, To.Ty)
                               : Builder.CreateFPToUI(X.Val, To.Ty));
  if (X.isFloat() && To.isFloat())
    return To.with(convertFloat(Builder, X.Val, To.Ty));
  if (X.Ty->isPtrOrPtrVectorTy() &&
      (To.isInteger() || To.Ty->isPtrOrPtrVectorTy()))
    return To.with(Builder.CreatePointerCast(X.Val, To.Ty));
  if (X.isInteger() && To.Ty->isPtrOrPtrVectorTy())
    return To.with(Builder.CreateIntToPtr(X.Val, To.Ty));
  return cannotConvert(S);
}

static Outcome bitcast(const Step &S) {
  const Operand &To = S[0], &X = S[1];
  // A pointer changes its pointee and stays in its address space.
  if (X.Ty->isPointerTy() && To.Ty->isPointerTy())
    return To.with(X.Val);
  if (arePredicates(X.Ty, To.Ty))
    return To.with(coerce(S.Builder, X.Val, To.Ty));
  if (X.Ty != To.Ty && !CastInst::isBitCastable(X.Ty, To.Ty))
    return cannotConvert(S);
  return To.with(S.Builder.CreateBitCast(X.Val, To.Ty));
}

static Outcome mask(const Step &S) {
  if (!S[0].isInteger() ||
      S[1].Ty != S[0].Ty->getWithNewType(S.Builder.getInt1Ty()))
    return cannotConvert(S);
  return S[0].with(S.Builder.CreateSExt(S[1].Val, S[0].Ty));
}

template <bool IsSigned> static Outcome withSign(const Step &S) {
  Operand Result = S[0].with(S[0].Val);
  Result.IsSigned = IsSigned;
  return Result;
}

template <auto Make> static Outcome filled(const Step &S) {
  if (!isData(S[0].Ty))
    return wrongType("a type that has values", S[0].Ty);
  return S[0].with(Make(S[0].Ty));
}

/// An instruction ignores the lanes that a lowering leaves out, and its meaning
/// may not.
static Outcome poison(const Step &S) {
  return S.Engine.emulates() ? filled<Constant::getNullValue>(S)
                             : filled<PoisonValue::get>(S);
}

static Outcome freeze(const Step &S) {
  return S[0].with(S.Builder.CreateFreeze(S[0].Val));
}

static Outcome constant(const Step &S) {
  if (S.Operands.size() == 2 && S[1].Literal)
    return convert(S);
  if (S.Operands.size() != 2 || !S[1].Text || !S[0].isFloat())
    return createStringError("expected an integer, or a float in a string");
  APFloat Number(S[0].Ty->getScalarType()->getFltSemantics());
  auto Status =
      Number.convertFromString(S.text(1), APFloat::rmNearestTiesToEven);
  if (!Status)
    return Status.takeError();
  return S[0].with(ConstantFP::get(S[0].Ty, Number));
}

ArrayRef<Operation> conversionOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"convert", {Type, Value}, convert},
      {"bitcast", {Type, Value}, bitcast},
      {"mask", {Type, Value}, mask},
      {"asSigned", {Value}, withSign<true>},
      {"asUnsigned", {Value}, withSign<false>},
      {"zero", {Type}, filled<Constant::getNullValue>},
      {"poison", {Type}, poison},
      {"undef", {Type}, filled<UndefValue::get>},
      {"freeze", {Value}, freeze},
      {"constant", {Type, Anything}, constant},
  };
  return Table;
}

} // namespace lanes
