// Puts vectors and tuples together and takes them apart.

#include "Evaluator/Coercion.h"
#include "Evaluator/OperationTable.h"

using namespace llvm;

namespace lanes {

static constexpr int64_t MaxLanes = 1024;

/// Lanes or parts. A scalar is its own only lane, so that one family can serve
/// scalars and vectors.
static unsigned countMembers(Type *Ty) {
  if (auto *Vector = dyn_cast<VectorType>(Ty))
    return Vector->getElementCount().getKnownMinValue();
  return std::max(countParts(Ty), 1U);
}

static Error checkIndex(Type *Whole, const Operand &Index) {
  std::optional<int64_t> Known = Index.integer();
  if (!Known)
    return Whole->isVectorTy() && Index.Ty->isIntegerTy()
               ? Error::success()
               : wrongType("a constant index", Index.Ty);
  if (*Known < 0 || *Known >= countMembers(Whole))
    return createStringError(printType(Whole) + " has no member " +
                             Twine(*Known));
  return Error::success();
}

static Value *member(IRBuilderBase &Builder, Value *Whole, unsigned Index) {
  if (Whole->getType()->isVectorTy())
    return Builder.CreateExtractElement(Whole, Index);
  return countParts(Whole->getType()) ? Builder.CreateExtractValue(Whole, Index)
                                      : Whole;
}

static Expected<Value *> replaceMember(const Step &S, Value *Whole,
                                       const Operand &X, const Operand &Index) {
  Type *Ty = Whole->getType();
  if (Error Failure = checkIndex(Ty, Index))
    return Failure;
  std::optional<int64_t> Known = Index.integer();
  unsigned Place = Known.value_or(0);
  Type *Wanted = countParts(Ty) ? ExtractValueInst::getIndexedType(Ty, Place)
                                : Ty->getScalarType();
  Value *Member = S.adapt(X, Wanted);
  if (Member->getType() != Wanted)
    return wrongType(printType(Wanted), X.Ty);
  if (Ty->isVectorTy())
    return S.Builder.CreateInsertElement(
        Whole, Member, Known ? S.Builder.getInt64(Place) : Index.Val);
  return countParts(Ty) ? S.Builder.CreateInsertValue(Whole, Member, Place)
                        : Member;
}

static Outcome splat(const Step &S) {
  Value *Result = S.adapt(S[1], S[0].Ty);
  if (Result->getType() != S[0].Ty)
    return wrongType(printType(S[0].Ty->getScalarType()), S[1].Ty);
  return S[0].with(Result);
}

static Outcome build(const Step &S) {
  Type *Ty = S[0].Ty;
  if (!isData(Ty) || S.Operands.size() - 1 != countMembers(Ty))
    return createStringError("cannot make " + printType(Ty) + " from " +
                             Twine(S.Operands.size() - 1) + " members");
  Value *Whole = PoisonValue::get(Ty);
  for (auto [Index, X] : enumerate(S.Operands.drop_front())) {
    Operand Place = Operand::literal(Ty->getContext(), int64_t(Index));
    if (Error Failure = replaceMember(S, Whole, X, Place).moveInto(Whole))
      return Failure;
  }
  return S[0].with(Whole);
}

static Outcome extract(const Step &S) {
  if (Error Failure = checkIndex(S[0].Ty, S[1]))
    return Failure;
  return S[0].with(S[1].integer()
                       ? member(S.Builder, S[0].Val, S.number(1))
                       : S.Builder.CreateExtractElement(S[0].Val, S[1].Val));
}

static Outcome insert(const Step &S) {
  Expected<Value *> Whole = replaceMember(S, S[0].Val, S[1], S[2]);
  if (!Whole)
    return Whole.takeError();
  return S[0].with(*Whole);
}

static Outcome spread(const Step &S) {
  // A lone scalable vector is a tuple of one.
  if (isa<ScalableVectorType>(S[0].Ty))
    return S[0];
  unsigned Count = countMembers(S[0].Ty);
  auto *Members = S.Arena.Allocate<Operand>(Count);
  for (unsigned Index = 0; Index < Count; ++Index)
    new (Members + Index)
        Operand(S[0].with(member(S.Builder, S[0].Val, Index)));
  Operand Result;
  Result.List = ArrayRef(Members, Count);
  return Result;
}

static Outcome indices(const Step &S) {
  if (S.number(0) < 1 || S.number(0) > MaxLanes)
    return createStringError("a vector has 1 to " + Twine(MaxLanes) + " lanes");
  auto Lanes = to_vector<16>(seq<uint32_t>(S.number(0)));
  return Operand::of(ConstantDataVector::get(S.Builder.getContext(), Lanes),
                     true);
}

static Outcome shuffle(const Step &S) {
  if (S.Operands.size() > 3)
    return createStringError("expected one or two vectors, then the picks");
  Value *First = S[0].Val;
  Value *Second = S.Operands.size() == 3 ? S[1].Val : PoisonValue::get(S[0].Ty);
  if (!isa<FixedVectorType>(S[0].Ty))
    return wrongType("a fixed vector", S[0].Ty);
  if (Second->getType() != S[0].Ty)
    return wrongType(printType(S[0].Ty), Second->getType());
  const auto *Picks = dyn_cast<Constant>(S.Operands.back().Val);
  if (!Picks || !isa<FixedVectorType>(Picks->getType()))
    return createStringError("the picks must be a constant vector");
  SmallVector<int, 16> Mask;
  for (unsigned Lane = 0; Lane < countMembers(Picks->getType()); ++Lane) {
    const auto *Pick =
        dyn_cast_or_null<ConstantInt>(Picks->getAggregateElement(Lane));
    if (!Pick || Pick->getValue().sge(2 * int64_t(countMembers(S[0].Ty))))
      return createStringError("pick " + Twine(Lane) + " names no lane");
    Mask.push_back(Pick->isNegative() ? PoisonMaskElem
                                      : int(Pick->getZExtValue()));
  }
  return S[0].with(S.Builder.CreateShuffleVector(First, Second, Mask));
}

ArrayRef<Operation> vectorOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"splat", {Type, Value}, splat},
      {"build", {Type, Values}, build},
      {"extract", {Value, Value}, extract},
      {"insert", {Value, Value, Value}, insert},
      {"spread", {Value}, spread},
      {"indices", {Number}, indices},
      {"shuffle", {Value, Value, Values}, shuffle},
  };
  return Table;
}

} // namespace lanes
