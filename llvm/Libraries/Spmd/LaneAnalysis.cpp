#include "Libraries/Spmd/LaneAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace PatternMatch;

namespace lanes::spmd {

/// Enough for 64 lanes that are set one by one.
static constexpr unsigned MaxDepth = 128;
/// Indices whose difference fits this many bits are near each other.
static constexpr unsigned NearBits = 24;

namespace {
struct Arithmetic {
  unsigned Opcode;
  Value *Left;
  Value *Right;
};
} // namespace

/// The lanes that an SVE "_u" operation leaves out may hold anything, so it
/// counts as the plain one.
static std::optional<Arithmetic> asArithmetic(Value *Vector) {
  Value *Left = nullptr, *Right = nullptr;
  if (match(Vector, m_AddLike(m_Value(Left), m_Value(Right))))
    return Arithmetic{Instruction::Add, Left, Right};
  if (match(Vector, m_Not(m_Value(Right))))
    return Arithmetic{Instruction::Sub,
                      Constant::getAllOnesValue(Vector->getType()), Right};
  if (auto *Binary = dyn_cast<BinaryOperator>(Vector))
    return Arithmetic{Binary->getOpcode(), Binary->getOperand(0),
                      Binary->getOperand(1)};
  static constexpr std::pair<Intrinsic::ID, unsigned> Predicated[] = {
      {Intrinsic::aarch64_sve_add_u, Instruction::Add},
      {Intrinsic::aarch64_sve_sub_u, Instruction::Sub},
      {Intrinsic::aarch64_sve_mul_u, Instruction::Mul},
      {Intrinsic::aarch64_sve_lsl_u, Instruction::Shl}};
  if (auto *Call = dyn_cast<IntrinsicInst>(Vector))
    for (auto [ID, Opcode] : Predicated)
      if (Call->getIntrinsicID() == ID)
        return Arithmetic{Opcode, Call->getArgOperand(1),
                          Call->getArgOperand(2)};
  return std::nullopt;
}

const SCEV *LaneAnalysis::extend(const SCEV *Index, bool IsSigned) const {
  Type *Wide = Type::getInt64Ty(Evolution.getContext());
  return IsSigned ? Evolution.getTruncateOrSignExtend(Index, Wide)
                  : Evolution.getTruncateOrZeroExtend(Index, Wide);
}

std::optional<int64_t> LaneAnalysis::distance(const SCEV *From, const SCEV *To,
                                              bool IsSigned) const {
  if (const auto *Exact = dyn_cast<SCEVConstant>(
          Evolution.getMinusSCEV(extend(To, IsSigned), extend(From, IsSigned))))
    return Exact->getAPInt().getSExtValue();
  const auto *Wrapping =
      dyn_cast<SCEVConstant>(Evolution.getMinusSCEV(To, From));
  if (Wrapping && From->getType()->isIntegerTy(32) &&
      Wrapping->getAPInt().isSignedIntN(NearBits))
    return Wrapping->getAPInt().getSExtValue();
  return std::nullopt;
}

static const SCEV *combineLane(ScalarEvolution &Evolution, unsigned Opcode,
                               const SCEV *Left, const SCEV *Right) {
  if (!Left || !Right)
    return nullptr;
  if (Opcode == Instruction::Add)
    return Evolution.getAddExpr(Left, Right);
  if (Opcode == Instruction::Sub)
    return Evolution.getMinusSCEV(Left, Right);
  if (Opcode == Instruction::Mul)
    return Evolution.getMulExpr(Left, Right);
  const auto *Amount = dyn_cast<SCEVConstant>(Right);
  unsigned Bits = Left->getType()->getScalarSizeInBits();
  if (Opcode != Instruction::Shl || !Amount || Amount->getAPInt().uge(Bits))
    return nullptr;
  return Evolution.getMulExpr(
      Left, Evolution.getConstant(APInt(Bits, 1) << Amount->getAPInt()));
}

LaneValues LaneAnalysis::combine(unsigned Opcode, const LaneValues &Left,
                                 const LaneValues &Right, bool IsScalable) {
  bool StaysLinear = Opcode == Instruction::Add || Opcode == Instruction::Sub ||
                     isUniform(Right) ||
                     (Opcode == Instruction::Mul && isUniform(Left));
  LaneValues Lanes(Left.size());
  if (StaysLinear || !IsScalable)
    for (auto [Lane, A, B] : zip(Lanes, Left, Right))
      Lane = combineLane(Evolution, Opcode, A, B);
  return Lanes;
}

LaneValues LaneAnalysis::analyzeCast(CastInst &Cast) {
  LaneValues Lanes = lanesOf(Cast.getOperand(0));
  Type *To = Cast.getType()->getScalarType();
  // An extension keeps a progression one only if no lane wraps.
  if (Cast.getType()->isScalableTy() && !isa<TruncInst>(Cast) &&
      !isUniform(Lanes))
    return {};
  for (const SCEV *&Lane : Lanes)
    if (Lane)
      Lane = isa<SExtInst>(Cast) ? Evolution.getSignExtendExpr(Lane, To)
                                 : Evolution.getTruncateOrZeroExtend(Lane, To);
  return Lanes;
}

/// Empty unless \p Phi moves by the same steps in each round of its loop.
LaneValues LaneAnalysis::analyzeInduction(PHINode &Phi) {
  const Loop *Around = Loops.getLoopFor(Phi.getParent());
  BasicBlock *Entry = nullptr, *Latch = nullptr;
  if (!Around || Around->getHeader() != Phi.getParent() ||
      !Around->getIncomingAndBackEdge(Entry, Latch))
    return {};
  std::optional<Arithmetic> Next =
      asArithmetic(Phi.getIncomingValueForBlock(Latch));
  if (Next && Next->Opcode == Instruction::Add && Next->Right == &Phi)
    std::swap(Next->Left, Next->Right);
  if (!Next || Next->Left != &Phi ||
      (Next->Opcode != Instruction::Add && Next->Opcode != Instruction::Sub))
    return {};
  LaneValues Lanes = lanesOf(Phi.getIncomingValueForBlock(Entry));
  LaneValues Steps = lanesOf(Next->Right);
  auto IsInvariant = [&](const SCEV *Lane) {
    return Lane && Evolution.isAvailableAtLoopEntry(Lane, Around);
  };
  // A step that varies keeps the lanes apart as they were, if they share it.
  if (!all_of(Steps, IsInvariant) || !all_of(Lanes, IsInvariant)) {
    Value *Start = Phi.getIncomingValueForBlock(Entry);
    if (!isUniform(Steps))
      return {};
    return alike(Start, [&] {
      Value *First = firstLane(Start, *Entry->getTerminator());
      Value *Step = firstLane(Next->Right, *Latch->getTerminator());
      PHINode *Scalar = IRBuilder<>(&Phi).CreatePHI(First->getType(), 2);
      Scalar->addIncoming(First, Entry);
      Scalar->addIncoming(
          IRBuilder<>(Latch->getTerminator())
              .CreateBinOp(Instruction::BinaryOps(Next->Opcode), Scalar, Step),
          Latch);
      return Scalar;
    });
  }
  for (auto [Lane, Step] : zip(Lanes, Steps))
    Lane = Evolution.getAddRecExpr(Lane,
                                   Next->Opcode == Instruction::Add
                                       ? Step
                                       : Evolution.getNegativeSCEV(Step),
                                   Around, SCEV::FlagAnyWrap);
  return Lanes;
}

/// It is computed from scalars. The vector's own first lane may be poison, if
/// nothing uses it, or left out by an SVE predicate.
Value *LaneAnalysis::firstLane(Value *Vector, Instruction &Next) {
  return expand(lanesOf(Vector).front(), Next);
}

Value *LaneAnalysis::expand(const SCEV *Lane, Instruction &Next) const {
  return Expander.expandCodeFor(Lane, nullptr, Next.getIterator());
}

/// If all of \p Choices have their lanes the same distances apart: lanes that
/// are as far apart, and start at what \p EmitFirst builds.
LaneValues LaneAnalysis::alike(ArrayRef<Value *> Choices,
                               function_ref<Value *()> EmitFirst) {
  LaneValues Agreed;
  for (Value *Each : Choices) {
    LaneValues Lanes = lanesOf(Each);
    if (is_contained(Lanes, nullptr))
      return {};
    for (const SCEV *&Lane : reverse(Lanes))
      Lane = Evolution.getMinusSCEV(Lane, Lanes.front());
    if (!all_of(Lanes, IsaPred<SCEVConstant>) ||
        (!Agreed.empty() && Agreed != Lanes))
      return {};
    Agreed = Lanes;
  }
  const SCEV *First = Evolution.getSCEV(EmitFirst());
  for (const SCEV *&Lane : Agreed)
    Lane = Evolution.getAddExpr(First, Lane);
  return Agreed;
}

LaneValues LaneAnalysis::analyzeMerge(PHINode &Phi) {
  if (Phi.getParent()->isEHPad())
    return {};
  return alike(to_vector_of<Value *>(Phi.incoming_values()), [&] {
    SmallDenseMap<BasicBlock *, Value *> Firsts;
    for (auto [Vector, From] : zip(Phi.incoming_values(), Phi.blocks()))
      Firsts[From] = firstLane(Vector, *From->getTerminator());
    PHINode *Scalar = IRBuilder<>(&Phi).CreatePHI(
        Phi.getType()->getScalarType(), Phi.getNumIncomingValues());
    for (BasicBlock *From : Phi.blocks())
      Scalar->addIncoming(Firsts[From], From);
    return Scalar;
  });
}

/// Empty if nothing is known.
LaneValues LaneAnalysis::analyze(Value *Vector, unsigned Count) {
  bool IsScalable = Vector->getType()->isScalableTy();
  Type *Element = Vector->getType()->getScalarType();
  auto Scalar = [&](Value *X) {
    return X && !isa<UndefValue>(X) ? Evolution.getSCEV(X) : nullptr;
  };
  Value *X = nullptr, *Y = nullptr, *Z = nullptr;
  uint64_t Position = 0;
  ArrayRef<int> Picks;
  LaneValues Lanes;

  if (Value *Repeated = getSplatValue(Vector))
    return LaneValues(Count, Scalar(Repeated));
  if (auto *Fixed = dyn_cast<Constant>(Vector); Fixed && !IsScalable) {
    for (unsigned Lane : seq(Count))
      Lanes.push_back(Scalar(Fixed->getAggregateElement(Lane)));
  } else if (match(Vector, m_Intrinsic<Intrinsic::stepvector>())) {
    for (unsigned Lane : seq(Count))
      Lanes.push_back(Evolution.getConstant(Element, Lane));
  } else if (match(Vector, m_Intrinsic<Intrinsic::aarch64_sve_index>(
                               m_Value(X), m_Value(Y)))) {
    Lanes = {Scalar(X),
             combineLane(Evolution, Instruction::Add, Scalar(X), Scalar(Y))};
  } else if (match(Vector,
                   m_Intrinsic<Intrinsic::aarch64_sve_mla_u>(
                       m_Value(), m_Value(X), m_Value(Y), m_Value(Z)))) {
    Lanes = combine(Instruction::Mul, lanesOf(Y), lanesOf(Z), true);
    Lanes = combine(Instruction::Add, lanesOf(X), Lanes, true);
  } else if (std::optional<Arithmetic> Both = asArithmetic(Vector)) {
    LaneValues Left = lanesOf(Both->Left), Right = lanesOf(Both->Right);
    Lanes = combine(Both->Opcode, Left, Right, IsScalable);
    auto *Binary = dyn_cast<BinaryOperator>(Vector);
    if (Binary && !Lanes.front() && isUniform(Left) && isUniform(Right))
      return alike(Both->Left, [&] {
        Value *First = firstLane(Both->Left, *Binary);
        Value *Second = firstLane(Both->Right, *Binary);
        return IRBuilder<>(Binary).CreateBinOp(Binary->getOpcode(), First,
                                               Second);
      });
  } else if (isa<SExtInst, ZExtInst, TruncInst>(Vector)) {
    return analyzeCast(*cast<CastInst>(Vector));
  } else if (auto *Phi = dyn_cast<PHINode>(Vector)) {
    Lanes = analyzeInduction(*Phi);
    if (Lanes.empty())
      return analyzeMerge(*Phi);
  } else if (match(Vector, m_Select(m_Value(Z), m_Value(X), m_Value(Y))) &&
             !Z->getType()->isVectorTy()) {
    return alike({X, Y}, [&] {
      auto &Choice = *cast<Instruction>(Vector);
      Value *IfSet = firstLane(X, Choice), *IfClear = firstLane(Y, Choice);
      return IRBuilder<>(&Choice).CreateSelect(Z, IfSet, IfClear);
    });
  } else if (IsScalable) {
    // Lane 1 of an insertion or a shuffle says nothing of the later ones.
    return {};
  } else if (match(Vector, m_InsertElt(m_Value(X), m_Value(Y),
                                       m_ConstantInt(Position))) &&
             Position < Count) {
    Lanes = lanesOf(X);
    Lanes[Position] = Scalar(Y);
  } else if (match(Vector, m_Shuffle(m_Value(X), m_Value(Y), m_Mask(Picks)))) {
    LaneValues Sources = lanesOf(X);
    Sources.append(lanesOf(Y));
    for (int Pick : Picks)
      Lanes.push_back(Pick < 0 ? nullptr : Sources[Pick]);
  }
  return Lanes;
}

LaneValues LaneAnalysis::lanesOf(Value *Vector) {
  auto *Fixed = dyn_cast<FixedVectorType>(Vector->getType());
  unsigned Count = Fixed ? Fixed->getNumElements() : 2;
  // A cycle of phis meets this entry, and learns nothing.
  auto [Entry, IsNew] = Known.try_emplace(Vector, Count);
  if (!IsNew || Depth >= MaxDepth)
    return Entry->second;
  SaveAndRestore Deeper(Depth, Depth + 1);
  LaneValues Lanes = analyze(Vector, Count);
  Lanes.resize(Count);
  return Known[Vector] = Lanes;
}

} // namespace lanes::spmd
