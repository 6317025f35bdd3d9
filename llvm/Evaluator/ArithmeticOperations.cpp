// Arithmetic, logic and comparisons, on scalars and vectors alike.

#include "Evaluator/Evaluator.h"
#include "Evaluator/OperationTable.h"

using namespace llvm;

namespace lanes {

/// The first \p N operands as numbers of one type.
template <size_t N>
static Expected<std::array<Operand, N>> numbers(const Step &S) {
  std::array<Operand, N> Group;
  std::copy_n(S.Operands.begin(), N, Group.begin());
  if (Error Failure = S.unify(Group))
    return Failure;
  if (!Group[0].isInteger() && !Group[0].isFloat())
    return wrongType("a number", Group[0].Ty);
  return Group;
}

using FloatBuilder = Value *(IRBuilderBase::*)(Value *, Value *, const Twine &,
                                               MDNode *);

template <Instruction::BinaryOps Signed,
          Instruction::BinaryOps Unsigned = Signed,
          FloatBuilder Float = nullptr>
static Outcome binary(const Step &S) {
  auto Group = numbers<2>(S);
  if (!Group)
    return Group.takeError();
  auto &[A, B] = *Group;
  if (A.isInteger())
    return A.with(
        S.Builder.CreateBinOp(A.IsSigned ? Signed : Unsigned, A.Val, B.Val));
  if constexpr (Float == nullptr)
    return wrongType("an integer", A.Ty);
  else
    return A.with((S.Builder.*Float)(A.Val, B.Val, "", nullptr));
}

template <Intrinsic::ID Signed, Intrinsic::ID Unsigned, Intrinsic::ID Float>
static Outcome extremum(const Step &S) {
  auto Group = numbers<2>(S);
  if (!Group)
    return Group.takeError();
  auto &[A, B] = *Group;
  if (A.isInteger())
    return A.with(S.Builder.CreateBinaryIntrinsic(
        A.IsSigned ? Signed : Unsigned, A.Val, B.Val));
  Expected<Value *> Call = callIntrinsic(S, Float, A.Ty, *Group);
  if (!Call)
    return Call.takeError();
  return A.with(*Call);
}

static Outcome negate(const Step &S) {
  const Operand &X = S[0];
  if (X.isFloat())
    return X.with(S.Builder.CreateFNeg(X.Val));
  if (!X.isInteger())
    return wrongType("a number", X.Ty);
  return X.with(S.Builder.CreateNeg(X.Val));
}

static Outcome complement(const Step &S) {
  if (!S[0].isInteger())
    return wrongType("an integer", S[0].Ty);
  return S[0].with(S.Builder.CreateNot(S[0].Val));
}

template <bool Subtract> static Outcome multiplyAdd(const Step &S) {
  auto Group = numbers<3>(S);
  if (!Group)
    return Group.takeError();
  auto &[A, B, C] = *Group;
  IRBuilderBase &Builder = S.Builder;
  if (A.isInteger()) {
    Value *Product = Builder.CreateMul(B.Val, C.Val);
    return A.with(Subtract ? Builder.CreateSub(A.Val, Product)
                           : Builder.CreateAdd(A.Val, Product));
  }
  // What the guest's back end would fuse, the host's may not.
  bool GuestFuses =
      S.Engine.emulates() && Builder.getFastMathFlags().allowContract();
  if (!S.MayContract && !GuestFuses) {
    Value *Product = Builder.CreateFMul(B.Val, C.Val);
    return A.with(Subtract ? Builder.CreateFSub(A.Val, Product)
                           : Builder.CreateFAdd(A.Val, Product));
  }
  if (Subtract)
    B.Val = Builder.CreateFNeg(B.Val);
  Expected<Value *> Call =
      callIntrinsic(S, Intrinsic::fmuladd, A.Ty, {B, C, A});
  if (!Call)
    return Call.takeError();
  return A.with(*Call);
}

template <CmpInst::Predicate Signed, CmpInst::Predicate Float>
static Outcome compare(const Step &S) {
  auto Group = numbers<2>(S);
  if (!Group)
    return Group.takeError();
  auto &[A, B] = *Group;
  if (A.isInteger())
    return Operand::of(S.Builder.CreateICmp(
        A.IsSigned ? Signed : ICmpInst::getUnsignedPredicate(Signed), A.Val,
        B.Val));
  // As in C, an ordering signals on a quiet NaN and an equality does not.
  return Operand::of(ICmpInst::isEquality(Signed)
                         ? S.Builder.CreateFCmp(Float, A.Val, B.Val)
                         : S.Builder.CreateFCmpS(Float, A.Val, B.Val));
}

static Outcome select(const Step &S) {
  if (std::optional<int64_t> Known = S[0].integer()) {
    const Operand &Taken = S[*Known ? 1 : 2], &Other = S[*Known ? 2 : 1];
    // A constant argument must give the type that a variable one would.
    return Taken.Literal && !Other.Literal && !S[0].Literal
               ? Other.with(S.adapt(Taken, Other.Ty))
               : Taken;
  }
  std::array<Operand, 2> Sides = {S[1], S[2]};
  if (Error Failure = S.unify(Sides))
    return Failure;
  if (const char *Problem =
          SelectInst::areInvalidOperands(S[0].Val, Sides[0].Val, Sides[1].Val))
    return createStringError(Problem);
  return Sides[0].with(
      S.Builder.CreateSelect(S[0].Val, Sides[0].Val, Sides[1].Val));
}

ArrayRef<Operation> arithmeticOperations() {
  using enum Slot;
  using I = Instruction;
  using B = IRBuilderBase;
  using C = CmpInst;
  static constexpr Operation Table[] = {
      {"add", {Value, Value}, binary<I::Add, I::Add, &B::CreateFAdd>},
      {"sub", {Value, Value}, binary<I::Sub, I::Sub, &B::CreateFSub>},
      {"mul", {Value, Value}, binary<I::Mul, I::Mul, &B::CreateFMul>},
      {"div", {Value, Value}, binary<I::SDiv, I::UDiv, &B::CreateFDiv>},
      {"rem", {Value, Value}, binary<I::SRem, I::URem, &B::CreateFRem>},
      {"and", {Value, Value}, binary<I::And>},
      {"or", {Value, Value}, binary<I::Or>},
      {"xor", {Value, Value}, binary<I::Xor>},
      {"shl", {Value, Value}, binary<I::Shl>},
      {"shr", {Value, Value}, binary<I::AShr, I::LShr>},
      {"min",
       {Value, Value},
       extremum<Intrinsic::smin, Intrinsic::umin, Intrinsic::minnum>},
      {"max",
       {Value, Value},
       extremum<Intrinsic::smax, Intrinsic::umax, Intrinsic::maxnum>},
      {"neg", {Value}, negate},
      {"not", {Value}, complement},
      {"mulAdd", {Value, Value, Value}, multiplyAdd<false>},
      {"mulSub", {Value, Value, Value}, multiplyAdd<true>},
      {"eq", {Value, Value}, compare<C::ICMP_EQ, C::FCMP_OEQ>},
      {"ne", {Value, Value}, compare<C::ICMP_NE, C::FCMP_UNE>},
      {"lt", {Value, Value}, compare<C::ICMP_SLT, C::FCMP_OLT>},
      {"le", {Value, Value}, compare<C::ICMP_SLE, C::FCMP_OLE>},
      {"gt", {Value, Value}, compare<C::ICMP_SGT, C::FCMP_OGT>},
      {"ge", {Value, Value}, compare<C::ICMP_SGE, C::FCMP_OGE>},
      {"select", {Value, Value, Value}, select},
  };
  return Table;
}

} // namespace lanes
