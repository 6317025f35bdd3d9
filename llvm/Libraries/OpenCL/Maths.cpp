// What the long maths needs: scalar calls for each lane, and a rare branch.

#include "Libraries/OpenCL/Hooks.h"
#include "Libraries/OpenCL/Ocml.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace lanes::opencl {

using Scalars = SmallVector<Value *, 3>;

/// Gives \p Compute each lane of \p Operands, and gathers its \p Results.
static Scalars mapLanes(IRBuilderBase &Builder, ArrayRef<Operand> Operands,
                        ArrayRef<Type *> Results,
                        function_ref<Scalars(Scalars)> Compute) {
  auto *Vector = dyn_cast<FixedVectorType>(Results.front());
  if (!Vector)
    return Compute(to_vector<3>(
        map_range(Operands, [](const Operand &X) { return X.Val; })));
  Scalars Gathered(map_range(Results, PoisonValue::get));
  for (unsigned Lane : seq(Vector->getNumElements())) {
    Scalars Inputs;
    for (const Operand &X : Operands)
      Inputs.push_back(X.Ty->isVectorTy()
                           ? Builder.CreateExtractElement(X.Val, Lane)
                           : X.Val);
    for (auto [Whole, Part] : zip(Gathered, Compute(Inputs)))
      Whole = Builder.CreateInsertElement(Whole, Part, Lane);
  }
  return Gathered;
}

static Outcome eachLane(const Step &S) {
  Intrinsic::ID ID = Intrinsic::lookupIntrinsicID(("llvm." + S.text(0)).str());
  if (!ID)
    return createStringError("LLVM has no intrinsic '" + S.text(0) + "'");
  return S[1].with(mapLanes(S.Builder, S.Operands.drop_front(), S[1].Ty,
                            [&](const Scalars &Inputs) -> Scalars {
                              return {S.Builder.CreateIntrinsic(
                                  Inputs.front()->getType(), ID, Inputs)};
                            })
                       .front());
}

static AllocaInst *privateSlot(IRBuilderBase &Builder, Type *Ty) {
  BasicBlock &Entry = Builder.GetInsertBlock()->getParent()->getEntryBlock();
  return IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Ty);
}

/// Most of OCML's halves need instructions that came with gfx8.
static bool lacksHalves(const Step &S) {
  return !S.Known.has(format::ConditionKind::Feature, "16-bit-insts");
}

/// \p Second is the type of the result that OCML stores, if there is one.
static Scalars callOcml(const Step &S, Scalars Inputs, Type *Second,
                        bool WidensHalves) {
  IRBuilderBase &Builder = S.Builder;
  Type *Real = Inputs.front()->getType();
  Type *Working =
      Real->isHalfTy() && WidensHalves ? Builder.getFloatTy() : Real;
  for (Value *&Input : Inputs)
    if (Input->getType() == Real)
      Input = Builder.CreateFPExt(Input, Working);
  AllocaInst *Slot =
      Second ? privateSlot(Builder, Second == Real ? Working : Second)
             : nullptr;
  if (Slot)
    Inputs.push_back(Slot);

  auto Types = to_vector<3>(map_range(Inputs, std::mem_fn(&Value::getType)));
  CallInst *Call = Builder.CreateCall(
      S.module().getOrInsertFunction((OcmlPrefix + S.text(0) + "_f" +
                                      Twine(Working->getScalarSizeInBits()))
                                         .str(),
                                     FunctionType::get(Working, Types, false)),
      Inputs);
  Call->setDoesNotThrow();
  // A missing library is reported at the builtin's call.
  Call->setMetadata("srcloc", Builder.GetInsertPoint()->getMetadata("srcloc"));
  Scalars Results = {Call};
  if (Slot)
    Results.push_back(Builder.CreateLoad(Slot->getAllocatedType(), Slot));
  for (Value *&Result : Results)
    if (Result->getType() == Working)
      Result = Builder.CreateFPTrunc(Result, Real);
  return Results;
}

static Outcome ocmlOfLanes(const Step &S, ArrayRef<Operand> Operands,
                           bool WidensHalves) {
  return Operands[0].with(
      mapLanes(S.Builder, Operands, Operands[0].Ty, [&](Scalars Inputs) {
        return callOcml(S, std::move(Inputs), nullptr, WidensHalves);
      }).front());
}

template <bool RunsAnywhere> static Outcome ocml(const Step &S) {
  return ocmlOfLanes(S, S.Operands.drop_front(),
                     !RunsAnywhere && lacksHalves(S));
}

static Outcome ocmlIf(const Step &S) {
  if (S[1].integer() == 0)
    return S[2];
  return ocmlOfLanes(S, S.Operands.drop_front(2), lacksHalves(S));
}

static Outcome ocmlPair(const Step &S) {
  Type *Types[] = {S[2].Ty, S[1].Ty};
  Scalars Results =
      mapLanes(S.Builder, S.Operands.drop_front(2), Types, [&](Scalars Inputs) {
        return callOcml(S, std::move(Inputs), S[1].Ty->getScalarType(),
                        lacksHalves(S));
      });
  Value *Pair = PoisonValue::get(StructType::get(Types[0], Types[1]));
  for (auto [Index, Result] : enumerate(Results))
    Pair = S.Builder.CreateInsertValue(Pair, Result, Index);
  return Operand::of(Pair, true);
}

static Outcome isRelaxed(const Step &S) {
  return Operand::of(
      S.Builder.getInt1(S.Builder.getFastMathFlags().approxFunc()));
}

static Outcome isFiniteOnly(const Step &S) {
  FastMathFlags Flags = S.Builder.getFastMathFlags();
  return Operand::of(S.Builder.getInt1(Flags.noNaNs() && Flags.noInfs()));
}

static Outcome flushesFloats(const Step &S) {
  const Function &Caller = *S.Builder.GetInsertBlock()->getParent();
  return Operand::of(S.Builder.getInt1(
      Caller.getDenormalMode(APFloat::IEEEsingle()).inputsAreZero()));
}

static Outcome surely(const Step &S) {
  Value *Test = S[0].Val;
  if (auto *Known = dyn_cast<Constant>(Test))
    return Operand::of(S.Builder.getInt1(Known->isAllOnesValue()));
  if (S[0].Ty->isVectorTy())
    Test = S.Builder.CreateAndReduce(Test);
  return Operand::of(S.Builder.CreateAnd(
      S.Builder.CreateIntrinsic(Intrinsic::is_constant, Test->getType(), Test),
      Test));
}

static Outcome ifAny(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  Value *Test =
      S[0].Ty->isVectorTy() ? Builder.CreateOrReduce(S[0].Val) : S[0].Val;
  Builder.SetInsertPoint(SplitBlockAndInsertIfThen(
      Test, Builder.GetInsertPoint(), /*Unreachable=*/false,
      MDBuilder(Builder.getContext()).createUnlikelyBranchWeights()));
  return S.nothing();
}

static Outcome orElse(const Step &S) {
  BasicBlock *Rare = S.Builder.GetInsertBlock();
  PHINode *Either =
      PHINode::Create(S[0].Ty, 2, "", Rare->getSingleSuccessor()->begin());
  Either->addIncoming(S[0].Val, Rare);
  Either->addIncoming(S[1].Val, Rare->getSinglePredecessor());
  return S[0].with(Either);
}

static Outcome endIf(const Step &S) {
  S.Builder.SetInsertPoint(
      S.Builder.GetInsertBlock()->getSingleSuccessor()->getFirstNonPHIIt());
  return S.nothing();
}

ArrayRef<Operation> mathsHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"opencl.eachLane", {Text, Value, Values}, eachLane},
      {"opencl.ocml", {Text, Value, Values}, ocml<false>},
      {"opencl.ocmlAnywhere", {Text, Value, Values}, ocml<true>},
      {"opencl.ocmlIf", {Text, Value, Value, Values}, ocmlIf},
      {"opencl.ocmlPair", {Text, Type, Value, Values}, ocmlPair},
      {"opencl.isRelaxed", {}, isRelaxed},
      {"opencl.isFiniteOnly", {}, isFiniteOnly},
      {"opencl.flushesFloats", {}, flushesFloats},
      {"opencl.surely", {Value}, surely},
      {"opencl.ifAny", {Value}, ifAny},
      {"opencl.orElse", {Value, Value}, orElse},
      {"opencl.endIf", {}, endIf},
  };
  return Table;
}

} // namespace lanes::opencl
