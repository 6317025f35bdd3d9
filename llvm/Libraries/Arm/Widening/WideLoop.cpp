#include "Libraries/Arm/Widening/WideLoop.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

namespace lanes::arm {

static BasicBlock *addBlock(const LoopShape &Shape, StringRef Name) {
  BasicBlock *Header = Shape.Original->getHeader();
  return BasicBlock::Create(Header->getContext(), Name, Header->getParent(),
                            Header);
}

WideLoop::WideLoop(const LoopShape &Shape, unsigned Turns, Overlaps Hazards)
    : Shape(Shape), Turns(Turns), Hazards(std::move(Hazards)),
      Entry(addBlock(Shape, "wide.entry")),
      Round(addBlock(Shape, "wide.round")),
      Commit(addBlock(Shape, "wide.commit")), Before(Entry), Body(Round),
      Stores(Commit), Values(Shape, Turns, Before, Body) {
  for (IRBuilder<> *Builder : {&Before, &Body, &Stores})
    Builder->SetCurrentDebugLocation(Shape.Original->getStartLoc());
  addVariables();
  addStores();
  for (Variable &Each : Variables) {
    Value *Next = Shape.next(*Each.Lower);
    Each.Next = Each.Upper ? Values.both({Next, 0},
                                         {Shape.next(*Each.Upper), Turns - 1})
                           : Values.single({Next, Turns - 1});
  }
  addGuards();
}

WideLoop::~WideLoop() {
  if (Entry->getTerminator())
    return;
  for (BasicBlock *Block : {Entry, Round, Commit})
    Block->dropAllReferences();
  for (BasicBlock *Block : {Entry, Round, Commit})
    Block->eraseFromParent();
}

/// For variables that are best kept side by side, the upper one of each lower.
static DenseMap<PHINode *, PHINode *> findNeighbours(const LoopShape &Shape,
                                                     Packer &Values) {
  SmallVector<std::tuple<int, PHINode *, PHINode *>> Candidates;
  auto Variables = Shape.Original->getHeader()->phis();
  for (PHINode &Lower : Variables)
    for (PHINode &Upper : Variables)
      if (int Score = Values.affinity(Shape.next(Lower), Shape.next(Upper));
          Score > 0)
        Candidates.emplace_back(-Score, &Lower, &Upper);
  llvm::sort(Candidates, less_first());
  DenseMap<PHINode *, PHINode *> Neighbours;
  for (auto [Rank, Lower, Upper] : Candidates)
    if (!Neighbours.contains(Lower) && !Neighbours.contains(Upper)) {
      Neighbours[Lower] = Upper;
      Neighbours[Upper] = nullptr;
    }
  return Neighbours;
}

void WideLoop::addVariables() {
  DenseMap<PHINode *, PHINode *> Neighbours;
  if (Turns == 1)
    Neighbours = findNeighbours(Shape, Values);
  else
    for (PHINode *Total : Shape.Totals)
      Neighbours[Total] = Total;
  BasicBlock *Preheader = Shape.Original->getLoopPreheader();
  for (PHINode &Lower : Shape.Original->getHeader()->phis()) {
    PHINode *Upper = Neighbours.lookup(&Lower);
    if (!Upper && Neighbours.contains(&Lower))
      continue;
    Value *First = Lower.getIncomingValueForBlock(Preheader);
    if (Upper) {
      // The second half of a total starts with what does not change it.
      bool NeedsZero = Upper == &Lower &&
                       !cast<Instruction>(Shape.next(Lower))->isIdempotent() &&
                       !isa<MinMaxIntrinsic>(Shape.next(Lower));
      First = concatenateVectors(
          Before,
          {First, NeedsZero ? Constant::getNullValue(Lower.getType())
                            : Upper->getIncomingValueForBlock(Preheader)});
    }
    PHINode *New = Body.CreatePHI(First->getType(), 2);
    New->addIncoming(First, Entry);
    if (Upper)
      Values.define({&Lower, 0}, {Upper, Turns - 1}, New);
    else
      Values.define({&Lower, 0}, New);
    Variables.push_back({New, &Lower, Upper, nullptr});
  }
}

/// All are tested at once, before anything is stored.
void WideLoop::addGuards() {
  MapVector<Type *, Value *> Masks;
  for (auto [Mask, RareValue] : Shape.Guards) {
    Value *Rare =
        Body.CreateFreeze(Turns > 1 ? Values.both({Mask, 0}, {Mask, 1})
                                    : Values.single({Mask, 0}));
    if (!RareValue)
      Rare = Body.CreateNot(Rare);
    Value *&Any = Masks[Rare->getType()];
    Any = Any ? Body.CreateOr(Any, Rare) : Rare;
  }
  for (Value *Mask : make_second_range(Masks)) {
    Value *Any = Body.CreateOrReduce(Mask);
    IsRare = IsRare ? Body.CreateOr(IsRare, Any) : Any;
  }
}

void WideLoop::addStores() {
  SmallVector<std::pair<StoreInst *, unsigned>> Waiting;
  for (unsigned Turn : seq(Turns))
    for (Instruction *Inst : make_first_range(Shape.Accesses))
      if (auto *Store = dyn_cast<StoreInst>(Inst))
        Waiting.emplace_back(Store, Turn);
  // A lower half must come up before its upper one.
  llvm::sort(Waiting, [&](const auto &One, const auto &Other) {
    return std::pair(One.second, Shape.Accesses.lookup(One.first).Offset) <
           std::pair(Other.second, Shape.Accesses.lookup(Other.first).Offset);
  });
  while (!Waiting.empty()) {
    auto [Store, Turn] = Waiting.front();
    Waiting.erase(Waiting.begin());
    InTurn Lower{Store->getValueOperand(), Turn};
    auto *Upper = find_if(Waiting, [&](const auto &Each) {
      Type *Stored = Lower.first->getType();
      return Stored->isVectorTy() && Stored == getLoadStoreType(Each.first) &&
             (Turns == 1 || Each.first == Store) &&
             Shape.areAdjacent(Store, Each.first, Each.second - Turn);
    });
    Value *Stored = nullptr;
    if (Upper == Waiting.end()) {
      Stored = Values.single(Lower);
    } else {
      Stored =
          Values.both(Lower, {Upper->first->getValueOperand(), Upper->second});
      Waiting.erase(Upper);
    }
    Stores.CreateAlignedStore(Stored,
                              Values.single({Store->getPointerOperand(), Turn}),
                              Store->getAlign());
  }
}

/// Roughly how many instructions AVX2 needs. Scalar arithmetic runs beside
/// them.
static unsigned costOf(const Instruction &Inst) {
  constexpr unsigned HalfBits = 128;
  Type *Widest = Inst.getType();
  auto BitsOf = [](Type *Of) {
    return unsigned(Of->getPrimitiveSizeInBits().getKnownMinValue());
  };
  if (isa<PHINode, BitCastInst, FreezeInst>(Inst))
    return 0;
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&Inst)) {
    int First = 0;
    if (Shuffle->isExtractSubvectorMask(First))
      return First * Widest->getScalarSizeInBits() % (2 * HalfBits) != 0;
  } else {
    for (const Value *Operand : Inst.operands())
      if (Operand->getType()->isVectorTy() &&
          (!Widest->isVectorTy() ||
           BitsOf(Operand->getType()) > BitsOf(Widest)))
        Widest = Operand->getType();
  }
  if (!Widest->isVectorTy())
    return Inst.mayReadOrWriteMemory();
  unsigned Registers = divideCeil(BitsOf(Widest), 2 * HalfBits);
  // Narrowing crosses the halves of a register.
  return Registers + (isa<TruncInst>(Inst) && BitsOf(Widest) > HalfBits);
}

double WideLoop::relativeCost() const {
  // Each loop also counts and branches.
  unsigned Old = 1, New = 1;
  for (const Instruction *Inst : Shape.Path)
    Old += costOf(*Inst);
  for (const Instruction &Inst : concat<const Instruction>(*Round, *Commit))
    New += costOf(Inst);
  return double(New) / (Old * Turns);
}

/// The variables of the original loop, before or after a round.
WideLoop::OldValues WideLoop::unpack(IRBuilderBase &Builder,
                                     bool AfterRound) const {
  OldValues Found;
  for (auto [New, Lower, Upper, Next] : Variables) {
    Value *Held = AfterRound ? Next : New;
    Value *Low = Upper ? halfOf(Builder, Held, false) : Held;
    Value *High = Upper ? halfOf(Builder, Held, true) : nullptr;
    Found[Lower] = Low;
    if (Upper != Lower) {
      Found[Upper] = High;
      continue;
    }
    auto *Step = cast<Instruction>(Shape.next(*Lower));
    if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(Step))
      Found[Lower] =
          Builder.CreateBinaryIntrinsic(Extreme->getIntrinsicID(), Low, High);
    else
      Found[Lower] = Builder.CreateBinOp(
          Step->isBitwiseLogicOp() ? cast<BinaryOperator>(Step)->getOpcode()
                                   : Instruction::Add,
          Low, High);
  }
  return Found;
}

void WideLoop::install(SCEVExpander &Expander) {
  Loop &Original = *Shape.Original;
  BasicBlock *Preheader = Original.getLoopPreheader();
  BasicBlock *Header = Original.getHeader(), *Latch = Original.getLoopLatch();
  BasicBlock *Exit = Original.getExitBlock();

  // A count that wraps to zero leaves all to the original.
  IRBuilder<> Builder(Preheader->getTerminator());
  Value *Repeats =
      Expander.expandCodeFor(Shape.Repeats, nullptr, Builder.GetInsertPoint());
  auto Number = [&](unsigned Value) {
    return ConstantInt::get(Repeats->getType(), Value);
  };
  Value *Count = Builder.CreateAdd(Repeats, Number(1));
  Value *Rounds = Builder.CreateUDiv(Count, Number(Turns));
  Value *Overlap = Hazards.test(Shape, Builder, Expander);
  Value *Wraps = Expander.expandCodeForPredicate(Shape.Assumed,
                                                 Preheader->getTerminator());
  Value *IsUnfit = Builder.CreateLogicalOr(
      Wraps, Builder.CreateOr(Builder.CreateIsNull(Rounds), Overlap));

  BasicBlock *Done = addBlock(Shape, "wide.done");
  BasicBlock *Resume = addBlock(Shape, "wide.resume");
  Builder.CreateCondBr(IsUnfit, Resume, Entry);
  Preheader->getTerminator()->eraseFromParent();
  Builder.SetInsertPoint(Done);
  OldValues AtEnd = unpack(Builder, true);
  for (PHINode &Result : Exit->phis()) {
    Value *Old = Shape.resolve(Result.getIncomingValueForBlock(Latch));
    auto Holder = find_if(
        Header->phis(), [&](PHINode &Each) { return Shape.next(Each) == Old; });
    Result.addIncoming(Holder == Header->phis().end()
                           ? Values.single({Old, Turns - 1})
                           : AtEnd[&*Holder],
                       Done);
  }
  Builder.CreateCondBr(
      Builder.CreateIsNull(Builder.CreateURem(Count, Number(Turns))), Exit,
      Resume);

  SmallVector<std::pair<BasicBlock *, OldValues>, 2> Ways{{Done, AtEnd}};
  if (IsRare) {
    BasicBlock *Rare = addBlock(Shape, "wide.rare");
    Body.CreateCondBr(
        IsRare, Rare, Commit,
        MDBuilder(Body.getContext()).createUnlikelyBranchWeights());
    Builder.SetInsertPoint(Rare);
    Ways.emplace_back(Rare, unpack(Builder, false));
    Builder.CreateBr(Resume);
  } else {
    Body.CreateBr(Commit);
  }
  Builder.SetInsertPoint(Resume);
  for (PHINode &Old : Header->phis()) {
    PHINode *First = Builder.CreatePHI(Old.getType(), Ways.size() + 1);
    First->addIncoming(Old.getIncomingValueForBlock(Preheader), Preheader);
    for (auto &[Block, Held] : Ways)
      First->addIncoming(Held[&Old], Block);
    Old.setIncomingValueForBlock(Preheader, First);
    Old.replaceIncomingBlockWith(Preheader, Resume);
  }
  Builder.CreateBr(Header);

  Before.CreateBr(Round);
  for (const Variable &Each : Variables)
    Each.New->addIncoming(Each.Next, Commit);
  PHINode *Left = PHINode::Create(Rounds->getType(), 2, "", Round->begin());
  Value *Fewer = Stores.CreateSub(Left, Number(1));
  Left->addIncoming(Rounds, Entry);
  Left->addIncoming(Fewer, Commit);
  Stores.CreateCondBr(Stores.CreateIsNull(Fewer), Done, Round);
}

} // namespace lanes::arm
