#include "Libraries/Arm/Widening/LoopShape.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ProfDataUtils.h"

using namespace llvm;

namespace lanes::arm {

/// Distances are kept far from overflow.
static std::optional<int64_t> smallConstant(const SCEV *Expression) {
  const auto *Known = dyn_cast<SCEVConstant>(Expression);
  if (!Known || !Known->getAPInt().isSignedIntN(30))
    return std::nullopt;
  return Known->getAPInt().getSExtValue();
}

std::optional<int64_t> Stream::knownStep() const { return smallConstant(Step); }

Value *LoopShape::resolve(Value *Given) const {
  return Joins.lookup_or(Given, Given);
}

Value *LoopShape::next(PHINode &Variable) const {
  return resolve(Variable.getIncomingValueForBlock(Original->getLoopLatch()));
}

bool LoopShape::areAdjacent(Instruction *First, Instruction *Second,
                            unsigned Turns) const {
  Access Lower = Accesses.lookup(First), Upper = Accesses.lookup(Second);
  std::optional<int64_t> Step = Turns ? Streams[Lower.Stream].knownStep() : 0;
  return Step && Lower.Stream == Upper.Stream &&
         Upper.Offset + *Step * Turns == Lower.Offset + Lower.Size;
}

/// The successor on the common path. A test must be a meaning's `rarely`.
static BasicBlock *follow(BasicBlock &Block, LoopShape &Shape) {
  using namespace PatternMatch;
  auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
  if (!Branch || Branch->isUnconditional())
    return Branch ? Branch->getSuccessor(0) : nullptr;
  constexpr uint64_t Seldom = 1000;
  uint64_t IfTrue = 0, IfFalse = 0;
  CmpPredicate Test;
  Value *Mask = nullptr;
  const APInt *Usual = nullptr;
  if (!extractBranchWeights(*Branch, IfTrue, IfFalse) ||
      !match(Branch->getCondition(),
             m_ICmp(Test, m_BitCast(m_Value(Mask)), m_APInt(Usual))) ||
      !ICmpInst::isEquality(Test) || !Mask->getType()->isIntOrIntVectorTy(1) ||
      !(Usual->isZero() || Usual->isAllOnes()))
    return nullptr;
  bool IsInverted = Test == ICmpInst::ICMP_NE;
  if (IsInverted ? IfFalse <= IfTrue * Seldom : IfTrue <= IfFalse * Seldom)
    return nullptr;
  Shape.Guards.push_back({Mask, Usual->isZero()});
  return Branch->getSuccessor(IsInverted);
}

static bool addAccess(Instruction &Inst, LoopShape &Shape,
                      PredicatedScalarEvolution &Assuming) {
  ScalarEvolution &Evolution = *Assuming.getSE();
  Value *Pointer = getLoadStorePointerOperand(&Inst);
  Type *Held = getLoadStoreType(&Inst);
  const DataLayout &Layout = Inst.getDataLayout();
  if (Inst.isVolatile() || Inst.isAtomic() || Held->isScalableTy() ||
      getLoadStoreAddressSpace(&Inst) ||
      !Layout.typeSizeEqualsStoreSize(Held->getScalarType()))
    return false;
  const SCEV *Start = Evolution.getSCEV(Pointer);
  const SCEV *Step = Evolution.getZero(Layout.getIndexType(Pointer->getType()));
  if (!Evolution.isLoopInvariant(Start, Shape.Original)) {
    const SCEVAddRecExpr *Moving = Assuming.getAsAddRec(Pointer);
    if (!Moving || Moving->getLoop() != Shape.Original || !Moving->isAffine())
      return false;
    Start = Moving->getStart();
    Step = Moving->getStepRecurrence(Evolution);
  }

  std::optional<int64_t> Offset;
  Stream *Found = find_if(Shape.Streams, [&](const Stream &Each) {
    return Each.Step == Step &&
           (Offset = smallConstant(Evolution.getMinusSCEV(Start, Each.Start)));
  });
  if (Found == Shape.Streams.end())
    Found = &Shape.Streams.emplace_back(Stream{Start, Step, Pointer});
  Access Made{unsigned(Found - Shape.Streams.begin()), Offset.value_or(0),
              int64_t(Layout.getTypeStoreSize(Held).getFixedValue())};
  Found->Begin = std::min(Found->Begin, Made.Offset);
  Found->End = std::max(Found->End, Made.Offset + Made.Size);
  Shape.Accesses[&Inst] = Made;
  return true;
}

/// Whether \p Inst may run on any operands, and be left out if it is unused.
static bool isPure(const Instruction &Inst) {
  return !Inst.mayHaveSideEffects() && !Inst.mayReadFromMemory() &&
         !Inst.isIntDivRem() && !isa<AllocaInst>(Inst) &&
         (!isa<CallBase>(Inst) || isa<IntrinsicInst>(Inst));
}

/// Steps with the same number may be reordered. Zero if \p Step cannot be.
static unsigned kindOfStep(const Instruction &Step, const Value &Total) {
  if (const auto *Extreme = dyn_cast<MinMaxIntrinsic>(&Step))
    return Instruction::OtherOpsEnd + Extreme->getIntrinsicID();
  if (Step.getOpcode() == Instruction::Add ||
      (Step.getOpcode() == Instruction::Sub && Step.getOperand(0) == &Total))
    return Instruction::Add;
  return Step.isBitwiseLogicOp() ? Step.getOpcode() : 0;
}

static bool isTotal(PHINode &Variable, const LoopShape &Shape) {
  if (!isa<FixedVectorType>(Variable.getType()))
    return false;
  unsigned Kind = 0;
  Instruction *Total = &Variable;
  while (Total != Shape.next(Variable)) {
    if (!Total->hasOneUse())
      return false;
    Instruction *Step = Total->user_back();
    unsigned Its = kindOfStep(*Step, *Total);
    if (!Its || (Kind && Its != Kind) || !is_contained(Shape.Path, Step))
      return false;
    Kind = Its;
    Total = Step;
  }
  return Kind && all_of(Total->users(), [&](User *Each) {
           return Each == &Variable ||
                  !Shape.Original->contains(cast<Instruction>(Each));
         });
}

static void findCarried(LoopShape &Shape) {
  SmallPtrSet<Value *, 16> FromLastTurn, ForNextTurn;
  for (PHINode &Variable : Shape.Original->getHeader()->phis())
    if (isTotal(Variable, Shape)) {
      Shape.Totals.push_back(&Variable);
    } else {
      FromLastTurn.insert(&Variable);
      ForNextTurn.insert(Shape.next(Variable));
    }
  // The address of a load is known for every turn.
  for (Instruction *Inst : Shape.Path)
    for (Value *Operand : Inst->operands())
      if (!isa<LoadInst>(Inst) && FromLastTurn.contains(Shape.resolve(Operand)))
        FromLastTurn.insert(Inst);
  for (Instruction *Inst : reverse(Shape.Path))
    if (ForNextTurn.contains(Inst) && FromLastTurn.contains(Inst)) {
      Shape.Carried.insert(Inst);
      for (Value *Operand : Inst->operands())
        ForNextTurn.insert(Shape.resolve(Operand));
    }
}

std::optional<LoopShape> LoopShape::of(Loop &Original,
                                       PredicatedScalarEvolution &Assuming,
                                       const DominatorTree &Dominators) {
  // It bounds the depth of recursion, and the time that pairing takes.
  constexpr size_t LongestPath = 600;
  BasicBlock *Latch = Original.getLoopLatch();
  LoopShape Shape;
  Shape.Original = &Original;
  Shape.Repeats = Assuming.getBackedgeTakenCount();
  if (Original.getExitingBlock() != Latch || !Original.getExitBlock() ||
      isa<SCEVCouldNotCompute>(Shape.Repeats))
    return std::nullopt;

  SmallPtrSet<BasicBlock *, 8> Common;
  for (BasicBlock *Block = Original.getHeader(), *Before = nullptr;;) {
    for (Instruction &Inst : drop_end(*Block))
      if (auto *Join = dyn_cast<PHINode>(&Inst); !Join) {
        Shape.Path.push_back(&Inst);
      } else if (Before) {
        Value *Same = Shape.resolve(Join->getIncomingValueForBlock(Before));
        Shape.Joins[Join] = Same;
      }
    if (!Common.insert(Block).second || Shape.Path.size() > LongestPath)
      return std::nullopt;
    if (Block == Latch)
      break;
    Before = std::exchange(Block, follow(*Block, Shape));
    if (!Block)
      return std::nullopt;
  }

  for (Instruction *Inst : Shape.Path)
    if (isa<LoadInst, StoreInst>(Inst)
            ? !Dominators.dominates(Inst->getParent(), Latch) ||
                  !addAccess(*Inst, Shape, Assuming)
            : !isPure(*Inst) && !isa<NoAliasScopeDeclInst>(Inst))
      return std::nullopt;
  for (BasicBlock *Block : Original.blocks())
    if (!Common.contains(Block) && !all_of(*Block, isPure))
      return std::nullopt;
  findCarried(Shape);
  Shape.Assumed = &Assuming.getPredicate();
  return Shape;
}

} // namespace lanes::arm
