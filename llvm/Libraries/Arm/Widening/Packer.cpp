#include "Libraries/Arm/Widening/Packer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;

namespace lanes::arm {

/// The intrinsic that does the same to twice as many lanes, if there is one.
static Intrinsic::ID doubled(Intrinsic::ID Short) {
  using namespace Intrinsic;
  static constexpr std::pair<ID, ID> Twins[] = {
      {x86_sse2_pmadd_wd, x86_avx2_pmadd_wd},
      {x86_ssse3_pmadd_ub_sw_128, x86_avx2_pmadd_ub_sw},
      {x86_ssse3_pmul_hr_sw_128, x86_avx2_pmul_hr_sw},
      {x86_sse2_psad_bw, x86_avx2_psad_bw},
      {x86_ssse3_pshuf_b_128, x86_avx2_pshuf_b},
      {x86_avx512_vpdpbusd_128, x86_avx512_vpdpbusd_256},
      {x86_sse_rcp_ps, x86_avx_rcp_ps_256},
      {x86_sse_rsqrt_ps, x86_avx_rsqrt_ps_256},
      {x86_sse2_cvtps2dq, x86_avx_cvt_ps2dq_256},
      {x86_sse2_cvttps2dq, x86_avx_cvtt_ps2dq_256}};
  for (auto [Narrow, Wide] : Twins)
    if (Narrow == Short)
      return Wide;
  return isTriviallyVectorizable(Short) ? Short : not_intrinsic;
}

static unsigned lanesOf(const Value *Vector) {
  return cast<FixedVectorType>(Vector->getType())->getNumElements();
}

/// Whether one instruction can do the work of both.
static bool areAlike(const Instruction &First, const Instruction &Second) {
  if (!isa<FixedVectorType>(First.getType()) ||
      First.getType() != Second.getType() ||
      First.getOpcode() != Second.getOpcode())
    return false;
  if (isa<LoadInst>(First))
    return true;
  if (isa<ShuffleVectorInst>(First))
    return First.getOperand(0)->getType() == Second.getOperand(0)->getType();
  const auto *Call = dyn_cast<IntrinsicInst>(&First);
  if (Call ? !doubled(Call->getIntrinsicID())
           : !isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst,
                  FreezeInst>(First))
    return false;
  // A scalar operand serves both halves: it is a flag, or what is called.
  return First.isSameOperationAs(&Second) &&
         all_of(zip(First.operands(), Second.operands()), [&](auto Operands) {
           auto &[One, Other] = Operands;
           return One->getType()->isVectorTy() ||
                  (Call && One.get() == Other.get() && isa<Constant>(One));
         });
}

Value *halfOf(IRBuilderBase &Builder, Value *Both, bool IsUpper) {
  unsigned Lanes = lanesOf(Both) / 2;
  return Builder.CreateShuffleVector(
      Both, createSequentialMask(IsUpper * Lanes, Lanes, 0));
}

void Packer::define(InTurn Lower, InTurn Upper, Value *Both) {
  Pairs[{Lower, Upper}] = Both;
  Halves.insert({Lower, {Both, false}});
  Halves.insert({Upper, {Both, true}});
}

InTurn Packer::resolve(InTurn Given) const {
  Value *Same = Shape.resolve(Given.first);
  return {Same, Shape.Original->isLoopInvariant(Same) ? 0 : Given.second};
}

bool Packer::canPack(InTurn Lower, InTurn Upper) const {
  for (Value *Each : {Lower.first, Upper.first})
    if (Shape.Original->isLoopInvariant(Each) ||
        (Turns > 1 && Shape.Carried.contains(Each)))
      return false;
  auto *First = cast<Instruction>(Lower.first);
  auto *Second = cast<Instruction>(Upper.first);
  return areAlike(*First, *Second) &&
         (!isa<LoadInst>(First) ||
          Shape.areAdjacent(First, Second, Upper.second - Lower.second));
}

int Packer::affinity(Value *Lower, Value *Upper) {
  constexpr int Halved = 2, Unlike = -1, Limit = 1000;
  auto *First = dyn_cast<Instruction>(Shape.resolve(Lower));
  auto *Second = dyn_cast<Instruction>(Shape.resolve(Upper));
  if (!First || !Second || First == Second || isa<PHINode>(First) ||
      !Shape.Original->contains(First) || !Shape.Original->contains(Second))
    return 0;
  if (!canPack({First, 0}, {Second, 0}))
    return Unlike;
  if (isa<LoadInst>(First))
    return Halved;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(First);
      Shuffle && equal(First->operands(), Second->operands())) {
    ArrayRef<int> Picks = Shuffle->getShuffleMask();
    int After = cast<ShuffleVectorInst>(Second)->getMaskValue(0);
    return Picks.back() + 1 == After && !all_equal(Picks) ? Halved : Unlike;
  }
  if (auto Known = Affinities.find({First, Second}); Known != Affinities.end())
    return Known->second;
  int Sum = 0;
  for (auto [One, Other] : zip(First->operands(), Second->operands()))
    Sum += affinity(One, Other);
  return Affinities[{First, Second}] = std::clamp(Sum, -Limit, Limit);
}

Value *Packer::single(InTurn Wanted) {
  Wanted = resolve(Wanted);
  if (Shape.Original->isLoopInvariant(Wanted.first))
    return Wanted.first;
  if (Value *Known = Singles.lookup(Wanted))
    return Known;
  InTurn Lower{Wanted.first, 0}, Upper{Wanted.first, 1};
  if (Turns > 1 && !isa<LoadInst>(Wanted.first) && canPack(Lower, Upper))
    both(Lower, Upper);
  auto [Both, IsUpper] = Halves.lookup(Wanted);
  Value *Made = Both ? halfOf(Body, Both, IsUpper) : copy(Wanted);
  return Singles[Wanted] = Made;
}

Value *Packer::copy(InTurn Wanted) {
  auto [Old, Turn] = Wanted;
  if (auto *Variable = dyn_cast<PHINode>(Old))
    return single({Shape.next(*Variable), Turn - 1});
  if (auto *Join = dyn_cast<ShuffleVectorInst>(Old);
      Join && Turns == 1 && Join->isConcat() &&
      affinity(Join->getOperand(0), Join->getOperand(1)) > 0)
    return both({Join->getOperand(0), 0}, {Join->getOperand(1), 0});
  Instruction *New = cast<Instruction>(Old)->clone();
  for (Use &Operand : New->operands())
    Operand = single({Operand, Turn});
  // Its facts may hold only within its turn, or once the guards have passed.
  New->dropUBImplyingAttrsAndMetadata();
  return Body.Insert(New);
}

Value *Packer::both(InTurn Lower, InTurn Upper) {
  Lower = resolve(Lower);
  Upper = resolve(Upper);
  if (Value *Known = Pairs.lookup({Lower, Upper}))
    return Known;
  if (canPack(Lower, Upper)) {
    Value *Made = pack(Lower, Upper);
    define(Lower, Upper, Made);
    return Made;
  }
  bool IsInvariant = Shape.Original->isLoopInvariant(Lower.first) &&
                     Shape.Original->isLoopInvariant(Upper.first);
  return Pairs[{Lower, Upper}] = concatenateVectors(
             IsInvariant ? Before : Body, {single(Lower), single(Upper)});
}

/// The back end knows an interleaving of three or four vectors only as one
/// shuffle of them all, joined. Null if \p Shuffle is not made of such.
Value *Packer::packInterleaving(ShuffleVectorInst &Shuffle) {
  SmallSetVector<Value *, 4> Parts;
  SmallVector<int, 64> Picks;
  for (int Pick : Shuffle.getShuffleMask()) {
    int Lanes = lanesOf(Shuffle.getOperand(0));
    auto *Join = dyn_cast<ShuffleVectorInst>(Shuffle.getOperand(Pick >= Lanes));
    if (Pick < 0 || !Join || !Join->increasesLength() ||
        (Pick = Join->getMaskValue(Pick % Lanes)) < 0)
      return nullptr;
    Lanes = lanesOf(Join->getOperand(0));
    Value *Part = Join->getOperand(Pick >= Lanes);
    Parts.insert(Part);
    if (Part->getType() != Parts[0]->getType())
      return nullptr;
    Picks.push_back((find(Parts, Part) - Parts.begin()) * 2 * Lanes +
                    Pick % Lanes);
  }
  if (Parts.size() < 3)
    return nullptr;
  for (size_t Place : seq(Picks.size()))
    Picks.push_back(Picks[Place] + lanesOf(Parts[0]));
  return Body.CreateShuffleVector(
      concatenateVectors(Body, map_to_vector(Parts,
                                             [&](Value *Part) {
                                               return both({Part, 0},
                                                           {Part, 1});
                                             })),
      Picks);
}

Value *Packer::packShuffles(InTurn Lower, InTurn Upper) {
  auto *First = cast<ShuffleVectorInst>(Lower.first);
  auto *Second = cast<ShuffleVectorInst>(Upper.first);
  if (Value *Made = Turns > 1 ? packInterleaving(*First) : nullptr)
    return Made;
  bool HaveSameSources = Lower.second == Upper.second &&
                         equal(First->operands(), Second->operands());
  auto Source = [&](unsigned Index) {
    InTurn OfFirst{First->getOperand(Index), Lower.second};
    return HaveSameSources
               ? single(OfFirst)
               : both(OfFirst, {Second->getOperand(Index), Upper.second});
  };
  int Lanes = lanesOf(First->getOperand(0));
  SmallVector<int, 32> Picks;
  for (auto [Half, Shuffle] : enumerate(std::array{First, Second}))
    for (int Pick : Shuffle->getShuffleMask())
      Picks.push_back(Pick < 0 || HaveSameSources
                          ? Pick
                          : Pick + (Pick / Lanes + Half) * Lanes);
  Value *Left = Source(0), *Right = Source(1);
  return ShuffleVectorInst::isIdentityMask(Picks, lanesOf(Left)) &&
                 Picks[0] == 0
             ? Left
             : Body.CreateShuffleVector(Left, Right, Picks);
}

Value *Packer::pack(InTurn Lower, InTurn Upper) {
  auto *First = cast<Instruction>(Lower.first);
  auto *Second = cast<Instruction>(Upper.first);
  if (isa<ShuffleVectorInst>(First))
    return packShuffles(Lower, Upper);
  Type *Wide = VectorType::getDoubleElementsVectorType(
      cast<VectorType>(First->getType()));
  if (auto *Load = dyn_cast<LoadInst>(First))
    return Body.CreateAlignedLoad(
        Wide, single({Load->getPointerOperand(), Lower.second}),
        Load->getAlign());

  SmallVector<Value *, 4> Operands;
  for (auto [One, Other] : zip(First->operands(), Second->operands()))
    Operands.push_back(One->getType()->isVectorTy()
                           ? both({One, Lower.second}, {Other, Upper.second})
                           : One.get());
  if (auto *Call = dyn_cast<IntrinsicInst>(First))
    return Body.CreateIntrinsic(Wide, doubled(Call->getIntrinsicID()),
                                ArrayRef(Operands).drop_back());
  Instruction *New = First->clone();
  New->mutateType(Wide);
  for (auto [Place, Operand] : zip(New->operands(), Operands))
    Place = Operand;
  // A total may wrap when its terms are reordered.
  New->dropPoisonGeneratingAnnotations();
  New->andIRFlags(Second);
  return Body.Insert(New);
}

} // namespace lanes::arm
