// Questions about types, and types made from others, for the pieces of a
// meaning that serve operands of any size.

#include "Evaluator/OperationTable.h"

using namespace llvm;

namespace lanes {

static constexpr int64_t MaxSize = 1024;

static Operand truth(const Step &S, bool Holds) {
  return Operand::of(S.Builder.getInt1(Holds));
}

static Operand typeLike(const Operand &Like, Type *Ty) {
  Operand Result;
  Result.IsSigned = Like.IsSigned;
  Result.Ty = Ty;
  return Result;
}

static Outcome lanesOf(const Step &S) {
  if (S[0].Ty->isScalableTy())
    return wrongType("a type of known length", S[0].Ty);
  auto *Vector = dyn_cast<FixedVectorType>(S[0].Ty);
  return Operand::literal(S.Builder.getContext(),
                          Vector ? Vector->getNumElements() : 1);
}

static Outcome bitsOf(const Step &S) {
  return Operand::literal(S.Builder.getContext(),
                          S[0].Ty->getScalarSizeInBits());
}

static Outcome isSigned(const Step &S) { return truth(S, S[0].IsSigned); }
static Outcome isFloat(const Step &S) { return truth(S, S[0].isFloat()); }
static Outcome isVector(const Step &S) {
  return truth(S, S[0].Ty->isVectorTy());
}
static Outcome hasElement(const Step &S) {
  return truth(S, S[0].Ty->getScalarType() == S[1].Ty->getScalarType());
}
static Outcome isKnown(const Step &S) {
  return truth(S, isa<Constant>(S[0].Val));
}

static Error checkNumbers(const Operand &X) {
  return X.isInteger() || X.isFloat() ? Error::success()
                                      : wrongType("a number", X.Ty);
}

static Outcome withLanes(const Step &S) {
  if (Error Failure = checkNumbers(S[0]))
    return Failure;
  if (S.number(1) < 1 || S.number(1) > MaxSize)
    return createStringError("a vector has 1 to " + Twine(MaxSize) + " lanes");
  return typeLike(S[0],
                  FixedVectorType::get(S[0].Ty->getScalarType(), S.number(1)));
}

static Outcome withElement(const Step &S) {
  if (Error Failure = checkNumbers(S[1]))
    return Failure;
  return typeLike(S[1], S[0].Ty->getWithNewType(S[1].Ty->getScalarType()));
}

static Outcome withBits(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  int64_t Bits = S.number(1);
  Type *Element = nullptr;
  if (S[0].isInteger() && Bits >= 1 && Bits <= MaxSize)
    Element = Builder.getIntNTy(Bits);
  else if (S[0].isFloat())
    for (Type *Float :
         {Builder.getHalfTy(), Builder.getFloatTy(), Builder.getDoubleTy()})
      if (Float->getScalarSizeInBits() == Bits)
        Element = Float;
  if (!Element)
    return createStringError(printType(S[0].Ty) + " has no kin of " +
                             Twine(Bits) + " bits");
  return typeLike(S[0], S[0].Ty->getWithNewType(Element));
}

ArrayRef<Operation> typeOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"lanesOf", {Type}, lanesOf},
      {"bitsOf", {Type}, bitsOf},
      {"isSigned", {Type}, isSigned},
      {"isFloat", {Type}, isFloat},
      {"isVector", {Type}, isVector},
      {"hasElement", {Type, Type}, hasElement},
      {"isKnown", {Value}, isKnown},
      {"withLanes", {Type, Number}, withLanes},
      {"withElement", {Type, Type}, withElement},
      {"withBits", {Type, Number}, withBits},
  };
  return Table;
}

} // namespace lanes
