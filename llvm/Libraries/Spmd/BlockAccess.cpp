#include "Libraries/Spmd/BlockAccess.h"
#include "Libraries/Spmd/Neighbours.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;

namespace lanes::spmd {

/// A block may have this many elements for each one that is wanted.
static constexpr int64_t MaxSpread = 4;
static constexpr int NoLane = PoisonMaskElem;

const Access &BlockAccess::site() const { return leaderOf(Group).Site; }

bool BlockAccess::isConsecutive() const {
  return Group.front().Lanes.Stride == 1;
}

StringRef BlockAccess::planScalable() {
  int64_t Stride = *Group.front().Lanes.Stride;
  for (const Placed &Member : Group)
    Lowest = std::min(Lowest, Member.Shift);
  if (std::abs(Stride) == 1)
    How = site().isAllOn() ? Method::Plain : Method::Masked;
  else if (Stride < 0 || Stride > 4)
    return "no structure has its stride";
  else if (Stride != std::ssize(Group))
    return "a structure access would touch fields that no neighbour does";
  else
    How = Method::Structure;
  return "";
}

StringRef BlockAccess::planFixed(const Target &Processor) {
  const Access &Site = site();
  SmallVector<std::pair<int, int64_t>, 32> Lanes;
  for (auto [Rank, Member] : enumerate(Group))
    for (auto [Lane, Offset] : enumerate(Member.Lanes.Offsets))
      if (Offset)
        Lanes.emplace_back(Rank * Site.lanes() + Lane, Member.Shift + *Offset);
  Lowest = min_element(Lanes, less_second())->second;
  int64_t Span = max_element(Lanes, less_second())->second - Lowest + 1;
  if (Span > MaxSpread * std::ssize(Lanes))
    return "its indices are too far apart";
  Owners.assign(Span, NoLane);
  bool Collides = false;
  for (auto [Lane, Offset] : Lanes)
    Collides |= std::exchange(Owners[Offset - Lowest], Lane) != NoLane;

  if (Group.size() == 1 && !isConsecutive() &&
      !Processor.prefersOneAnchor(Site))
    return "a shuffle would cost more than it saves";
  if (Site.hasConstantMask() && !is_contained(Owners, NoLane)) {
    // Two registers that overlap need not be joined before their shuffle.
    bool Overlaps = !Site.isWrite() && Span < Site.lanes() &&
                    Span * Site.elementSize() > 16 && !isPowerOf2_64(Span) &&
                    Site.isAllOn();
    How = Overlaps ? Method::Pieces : Method::Plain;
    return "";
  }
  if (Site.isAllOn() && !Site.isWrite() && Processor.mayReadGaps()) {
    How = Method::Pieces;
    return Site.lanes() > 2 ? "" : "wide loads would be no fewer";
  }
  if (isConsecutive()) {
    // The block is the whole vector, and so takes its mask and passthru.
    Lowest = -Owners.front();
    Owners = to_vector(seq<int>(Site.lanes()));
    if (Site.form() == Form::Blending &&
        !Processor.hasFastMaskedStore(Site, blockType()))
      How = Method::Blend;
    return "";
  }
  if (Collides && !Site.hasConstantMask())
    return "its indices collide under a mask that is not constant";
  Owners.resize(alignTo(Span, Site.lanes()), NoLane);
  if (Site.isWrite() && Site.hasConstantMask()
          ? Processor.hasFastMaskedStore(Site, blockType())
          : Processor.hasMasked(Site, blockType()))
    return "";
  return "a wide access would need a mask, which is slow or missing here";
}

std::optional<BlockAccess> BlockAccess::plan(ArrayRef<Placed> Group,
                                             const Target &Processor,
                                             StringRef &Obstacle) {
  BlockAccess Block(Group);
  Obstacle = Block.site().isScalable() ? Block.planScalable()
                                       : Block.planFixed(Processor);
  if (!Obstacle.empty())
    return std::nullopt;
  return Block;
}

std::string BlockAccess::describe() const {
  std::string Noun = site().isWrite() ? "store" : "load";
  if (How == Method::Blend)
    return "a load, a select and a store";
  if (How == Method::Pieces)
    return "wide loads and a shuffle";
  if (How == Method::Structure)
    return "a structure " + Noun;
  return (How == Method::Masked ? "a masked " : "a plain ") + Noun +
         (isConsecutive() ? "" : " and a shuffle");
}

VectorType *BlockAccess::blockType() const {
  return site().isScalable()
             ? site().type()
             : FixedVectorType::get(site().element(), Owners.size());
}

/// Puts the lanes of \p Vectors, one for each member, in the order of memory.
Value *BlockAccess::arrange(IRBuilderBase &Builder,
                            ArrayRef<Value *> Vectors) const {
  if (site().isScalable())
    return isConsecutive() ? Vectors.front()
                           : Builder.CreateVectorReverse(Vectors.front());
  return Builder.CreateShuffleVector(Vectors.size() == 1
                                         ? Vectors.front()
                                         : concatenateVectors(Builder, Vectors),
                                     Owners);
}

/// The reverse: takes the lanes of \p Member from \p Block.
Value *BlockAccess::pick(IRBuilderBase &Builder, Value *Block,
                         const Placed &Member) const {
  if (How == Method::Structure)
    return Builder.CreateExtractValue(Block, Member.Shift - Lowest);
  if (site().isScalable())
    return arrange(Builder, Block);
  SmallVector<int, 16> Picks;
  int64_t Size = pieceSize(), Span = Owners.size();
  for (auto [Lane, Offset] : enumerate(Member.Lanes.Offsets)) {
    int64_t Place = Offset ? Member.Shift + *Offset - Lowest : NoLane;
    // The last piece was moved back, to end where the block does. Of two halves
    // of a vector, each keeps to its own piece if it can.
    if (How == Method::Pieces && Span % Size &&
        Place >= (int64_t(Lane) >= Size ? Span - Size : Span / Size * Size))
      Place += Size - Span % Size;
    Picks.push_back(Place);
  }
  return Builder.CreateShuffleVector(Block, Picks);
}

Value *BlockAccess::blockMask(IRBuilderBase &Builder) const {
  Value *Mask = site().mask();
  if (site().isScalable())
    return arrange(Builder, Mask);
  int Lanes = site().lanes();
  SmallVector<int, 32> Picks;
  for (int Owner : Owners)
    Picks.push_back(Owner == NoLane ? Lanes : Owner % Lanes);
  return Builder.CreateShuffleVector(
      Mask, Constant::getNullValue(Mask->getType()), Picks);
}

size_t BlockAccess::pieceSize() const {
  size_t Span = Owners.size();
  if (Span >= site().lanes())
    return site().lanes();
  return Span * site().elementSize() > 16 ? bit_floor(Span) : Span;
}

Value *BlockAccess::loadPieces(IRBuilderBase &Builder, Value *Start) const {
  const Access &Site = site();
  size_t Size = pieceSize();
  SmallVector<Value *, 8> Pieces;
  for (size_t First = 0; First < Owners.size(); First += Size)
    Pieces.push_back(Builder.CreateAlignedLoad(
        FixedVectorType::get(Site.element(), Size),
        Site.advance(Builder, Start, std::min(First, Owners.size() - Size)),
        Site.alignment()));
  return Pieces.size() == 1 ? Pieces.front()
                            : concatenateVectors(Builder, Pieces);
}

Value *BlockAccess::load(IRBuilderBase &Builder, Value *Start) const {
  static constexpr Intrinsic::ID Structures[] = {
      Intrinsic::aarch64_sve_ld2_sret, Intrinsic::aarch64_sve_ld3_sret,
      Intrinsic::aarch64_sve_ld4_sret};
  const Access &Site = site();
  switch (How) {
  case Method::Pieces:
    return loadPieces(Builder, Start);
  case Method::Masked:
    return Builder.CreateMaskedLoad(blockType(), Start, Site.alignment(),
                                    blockMask(Builder),
                                    isConsecutive() ? Site.data() : nullptr);
  case Method::Structure:
    return Builder.CreateIntrinsic(
        StructType::get(Builder.getContext(),
                        SmallVector<Type *, 4>(Group.size(), Site.type())),
        Structures[Group.size() - 2], {Site.mask(), Start});
  default:
    return Builder.CreateAlignedLoad(blockType(), Start, Site.alignment());
  }
}

void BlockAccess::store(IRBuilderBase &Builder, Value *Start) const {
  static constexpr Intrinsic::ID Structures[] = {Intrinsic::aarch64_sve_st2,
                                                 Intrinsic::aarch64_sve_st3,
                                                 Intrinsic::aarch64_sve_st4};
  const Access &Site = site();
  SmallVector<Value *, 6> Values(Group.size());
  for (auto [Rank, Member] : enumerate(Group))
    Values[How == Method::Structure ? Member.Shift - Lowest : Rank] =
        Member.Site.data();
  if (How == Method::Structure) {
    Values.append({Site.mask(), Start});
    Builder.CreateIntrinsic(Builder.getVoidTy(), Structures[Group.size() - 2],
                            Values);
    return;
  }
  Value *Block = arrange(Builder, Values);
  if (How == Method::Blend) {
    Value *Old = load(Builder, Start);
    Block = Builder.CreateSelect(blockMask(Builder), Block, Old);
  }
  if (How == Method::Masked)
    Builder.CreateMaskedStore(Block, Start, Site.alignment(),
                              blockMask(Builder));
  else
    Builder.CreateAlignedStore(Block, Start, Site.alignment());
}

void BlockAccess::emit(Value *Address) const {
  const Access &Site = site();
  IRBuilder<> Builder(&Site.call());
  Value *First = Builder.getInt64(Lowest);
  if (Site.isScalable() && Group.front().Lanes.Stride == -1)
    First = Builder.CreateSub(
        Builder.getInt64(1),
        Builder.CreateElementCount(Builder.getInt64Ty(),
                                   Site.type()->getElementCount()));
  Value *Start = Builder.CreateGEP(Site.element(), Address, First);
  Value *Block = nullptr;
  if (Site.isWrite())
    store(Builder, Start);
  else
    Block = load(Builder, Start);

  if (How == Method::Masked && isConsecutive()) {
    Site.replaceWith(Block);
    return;
  }
  for (const Placed &Member : reverse(Group)) {
    const Access &Each = Member.Site;
    Builder.SetInsertPoint(&Each.call());
    Value *Result = Block ? pick(Builder, Block, Member) : nullptr;
    if (Result && !Each.isAllOn())
      Result = Builder.CreateSelect(Each.mask(), Result, Each.data());
    Each.replaceWith(Result);
  }
}

} // namespace lanes::spmd
