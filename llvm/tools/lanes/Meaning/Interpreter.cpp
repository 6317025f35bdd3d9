#include "Interpreter.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include <cmath>

using namespace llvm;

namespace lanes {

using Constants = ArrayRef<Constant *>;
using Result = Expected<Constant *>;

/// A pack's lowering may loop.
static constexpr unsigned MaxSteps = 1'000'000;

static Type *withoutPointers(Type *Ty) {
  return Ty->isPtrOrPtrVectorTy()
             ? Ty->getWithNewType(Type::getInt64Ty(Ty->getContext()))
             : Ty;
}

static unsigned lanesIn(Type *Ty) {
  return Ty->isVectorTy() ? cast<FixedVectorType>(Ty)->getNumElements() : 1;
}

/// A scalar is the same in every lane.
static Constant *laneOf(Constant *Value, unsigned Lane) {
  return Value->getType()->isVectorTy() ? Value->getAggregateElement(Lane)
                                        : Value;
}

static int64_t numberIn(Constant *Value, unsigned Lane = 0) {
  return bitsOf(laneOf(Value, Lane)).getSExtValue();
}

static Result mapLanes(Type *Ty, function_ref<Result(unsigned)> Compute) {
  SmallVector<Constant *, 16> Lanes(lanesIn(Ty));
  for (auto [Lane, Value] : enumerate(Lanes))
    if (Error Failure = Compute(Lane).moveInto(Value))
      return Failure;
  return Ty->isVectorTy() ? ConstantVector::get(Lanes) : Lanes[0];
}

static Error cannotRun(const Twine &What) {
  return createStringError("there is no way to compute '" + What + "' here");
}

/// The folder leaves a root that is a NaN. Rounding twice does no harm to one.
static Constant *squareRoot(Constant *Value) {
  Type *Ty = Value->getType();
  APFloat Number(Ty->getFltSemantics(), bitsOf(Value));
  return ConstantFP::get(Ty, std::sqrt(Number.convertToDouble()));
}

namespace {

class Interpreter {
public:
  Interpreter(Function &Body, Memory &State)
      : Body(Body), Layout(Body.getDataLayout()), State(State),
        Address(Type::getInt64Ty(Body.getContext())) {}
  Result run(Constants Arguments);

private:
  Result valueOf(Value *Operand);
  Result execute(Instruction &Step);
  Result advance(GetElementPtrInst &Step, Constants Operands);
  Result call(CallInst &Step, Constants Operands);
  Result accessLanes(CallInst &Step, Constants Operands);
  Result foldLanes(CallInst &Step, Constants Operands);
  Result reduce(CallInst &Step, Constants Operands);
  Constant *allocate(StringRef Name, Constant *Contents) {
    return ConstantInt::get(Address, State.add(Name, Contents));
  }

  Function &Body;
  const DataLayout &Layout;
  Memory &State;
  IntegerType *Address;
  DenseMap<Value *, Constant *> Values;
};

} // namespace

Result Interpreter::valueOf(Value *Operand) {
  if (Constant *Known = Values.lookup(Operand))
    return Known;
  if (auto *Global = dyn_cast<GlobalVariable>(Operand);
      Global && Global->hasInitializer())
    return Values[Operand] =
               allocate(Global->getName(), Global->getInitializer());
  if (auto *Expression = dyn_cast<ConstantExpr>(Operand)) {
    unique_value Step(Expression->getAsInstruction());
    return execute(cast<Instruction>(*Step));
  }
  if (!isa<ConstantData, ConstantAggregate>(Operand))
    return cannotRun(Operand->getName());
  Type *Ty = Operand->getType();
  if (!Ty->isPtrOrPtrVectorTy())
    return cast<Constant>(Operand);
  if (isa<ConstantData>(Operand))
    return Constant::getNullValue(withoutPointers(Ty));
  return mapLanes(Ty, [&](unsigned Lane) {
    return valueOf(laneOf(cast<Constant>(Operand), Lane));
  });
}

Result Interpreter::advance(GetElementPtrInst &Step, Constants Operands) {
  return mapLanes(Step.getType(), [&](unsigned Lane) -> Result {
    uint64_t Place = numberIn(Operands[0], Lane);
    gep_type_iterator Level = gep_type_begin(Step);
    for (Constant *Index : Operands.drop_front()) {
      if (Level.isStruct())
        return cannotRun("getelementptr");
      Place +=
          numberIn(Index, Lane) * Level++.getSequentialElementStride(Layout);
    }
    return ConstantInt::get(Address, Place);
  });
}

/// A load takes (addresses, mask, fallback), a store (data, addresses, mask).
Result Interpreter::accessLanes(CallInst &Step, Constants Operands) {
  bool Stores = Step.getType()->isVoidTy();
  Constant *Addresses = Operands[Stores], *Mask = Operands[Stores + 1];
  Constant *Data = Operands[Stores ? 0 : 2];
  Type *Element = Data->getType()->getScalarType();
  uint64_t Stride = Addresses->getType()->isVectorTy()
                        ? 0
                        : Layout.getTypeStoreSize(Element).getFixedValue();
  return mapLanes(Data->getType(), [&](unsigned Lane) -> Result {
    uint64_t Place = numberIn(Addresses, Lane) + (Lane * Stride);
    if (numberIn(Mask, Lane) && !Stores)
      return State.load(Element, Place);
    if (numberIn(Mask, Lane))
      if (Error Failure = State.store(laneOf(Data, Lane), Place))
        return Failure;
    return laneOf(Data, Lane);
  });
}

/// Of floats, which the folder leaves.
Result Interpreter::reduce(CallInst &Step, Constants Operands) {
  Type *Ty = Step.getType();
  auto Lane = [&](Constant *From, unsigned Index) {
    return APFloat(Ty->getFltSemantics(), bitsOf(laneOf(From, Index)));
  };
  APFloat Total = Lane(Operands.front(), 0);
  for (unsigned Index : seq(lanesIn(Operands.back()->getType())))
    Total = Total + Lane(Operands.back(), Index);
  return ConstantFP::get(Ty, Total);
}

Result Interpreter::foldLanes(CallInst &Step, Constants Operands) {
  if (Constant *Folded = ConstantFoldInstOperands(&Step, Operands, Layout))
    return Folded;
  return cannotRun(Step.getCalledFunction()->getName());
}

Result Interpreter::call(CallInst &Step, Constants Operands) {
  switch (Step.getIntrinsicID()) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_store:
  case Intrinsic::masked_gather:
  case Intrinsic::masked_scatter:
    return accessLanes(Step, Operands);
  case Intrinsic::expect:
  case Intrinsic::threadlocal_address:
  case Intrinsic::prefetch:
  case Intrinsic::assume:
  case Intrinsic::canonicalize:
    return Operands[0];
  case Intrinsic::ptrmask:
    return ConstantInt::get(Address, bitsOf(Operands[0]) & bitsOf(Operands[1]));
  case Intrinsic::sqrt:
    return mapLanes(Step.getType(), [&](unsigned Lane) {
      return squareRoot(laneOf(Operands[0], Lane));
    });
  case Intrinsic::vector_reverse:
    return mapLanes(Step.getType(), [&](unsigned Lane) {
      return laneOf(Operands[0], lanesIn(Step.getType()) - 1 - Lane);
    });
  case Intrinsic::vector_reduce_fadd:
    return reduce(Step, Operands);
  default:
    break;
  }
  // A speculative load asks the system whether memory can be read. Here it can.
  StringRef Name = Step.getCalledFunction()->getName();
  if (Name == "__errno_location")
    return allocate("errno", ConstantInt::get(Address, 0));
  if (Name == "madvise" || Name == "sched_setaffinity")
    return Constant::getNullValue(Step.getType());
  return foldLanes(Step, to_vector(concat<Constant *const>(
                             Operands, Constants(Step.getCalledFunction()))));
}

Result Interpreter::execute(Instruction &Step) {
  auto *Call = dyn_cast<CallInst>(&Step);
  if (Call && !Call->getCalledFunction())
    return cannotRun("asm");
  SmallVector<Constant *, 4> Operands;
  for (Value *Operand : Call ? Call->args() : Step.operands())
    if (Error Failure = valueOf(Operand).moveInto(Operands.emplace_back()))
      return Failure;
  Type *Ty = withoutPointers(Step.getType());
  switch (Step.getOpcode()) {
  case Instruction::Call:
    return call(*Call, Operands);
  case Instruction::Alloca:
    return allocate("a local", Constant::getNullValue(withoutPointers(
                                   cast<AllocaInst>(Step).getAllocatedType())));
  case Instruction::Load:
    return State.load(Ty, numberIn(Operands[0]));
  case Instruction::Store:
    if (Error Failure = State.store(Operands[0], numberIn(Operands[1])))
      return Failure;
    return nullptr;
  case Instruction::Fence:
    return nullptr;
  case Instruction::GetElementPtr:
    return advance(cast<GetElementPtrInst>(Step), Operands);
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
  case Instruction::AddrSpaceCast:
    return ConstantFoldIntegerCast(Operands[0], Ty, false, Layout);
  case Instruction::BitCast:
  case Instruction::Freeze:
    return fromBits(Ty, bitsOf(Operands[0]));
  default:
    if (Constant *Folded = ConstantFoldInstOperands(&Step, Operands, Layout))
      return Folded;
    return cannotRun(Step.getOpcodeName());
  }
}

Result Interpreter::run(Constants Arguments) {
  for (auto [Parameter, Given] : zip(Body.args(), Arguments))
    Values[&Parameter] = Given;
  Instruction *Step = &Body.front().front();
  for (unsigned Count = 0; Count < MaxSteps; ++Count) {
    if (auto *Return = dyn_cast<ReturnInst>(Step))
      return Return->getReturnValue() ? valueOf(Return->getReturnValue())
                                      : nullptr;
    Constant *Made = nullptr;
    auto *Branch = dyn_cast<BranchInst>(Step);
    if (!Branch) {
      if (Error Failure = execute(*Step).moveInto(Made))
        return Failure;
      Values[Step] = Made;
      Step = Step->getNextNode();
      continue;
    }
    if (Branch->isConditional())
      if (Error Failure = valueOf(Branch->getCondition()).moveInto(Made))
        return Failure;
    BasicBlock *Next = Branch->getSuccessor(Made && !numberIn(Made));
    // They all take their values at once.
    SmallVector<Constant *> Incoming;
    for (PHINode &Phi : Next->phis())
      if (Error Failure =
              valueOf(Phi.getIncomingValueForBlock(Step->getParent()))
                  .moveInto(Incoming.emplace_back()))
        return Failure;
    for (auto [Phi, Taken] : zip(Next->phis(), Incoming))
      Values[&Phi] = Taken;
    Step = &*Next->getFirstNonPHIIt();
  }
  return createStringError("the call does not finish");
}

Result interpret(Function &Body, Constants Arguments, Memory &State) {
  return Interpreter(Body, State).run(Arguments);
}

} // namespace lanes
