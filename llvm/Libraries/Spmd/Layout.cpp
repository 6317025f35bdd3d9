#include "Libraries/Spmd/Layout.h"
#include "Libraries/Spmd/Masks.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"

using namespace llvm;

namespace lanes::spmd {

/// Keeps sums and products of distances well inside 64 bits.
static constexpr unsigned DistanceBits = 48;
/// A scalable vector has at most this many times its least number of lanes.
static constexpr int64_t MaxVectorScale = 16;

static std::optional<int64_t> elementsBetween(const SCEV *From, const SCEV *To,
                                              const Access &Site,
                                              const LaneAnalysis &Analysis) {
  std::optional<int64_t> Steps =
      Analysis.distance(From, To, Site.hasSignedIndex());
  int64_t PerElement = Site.elementSize() / Site.scale();
  if (!Steps || !isInt<DistanceBits>(*Steps) || *Steps % PerElement)
    return std::nullopt;
  return *Steps / PerElement;
}

static std::optional<int64_t>
commonStride(ArrayRef<std::optional<int64_t>> Offsets) {
  Offsets = Offsets.drop_until([](auto Offset) { return Offset.has_value(); });
  std::optional<int64_t> Stride;
  for (int64_t Lane : seq<int64_t>(1, Offsets.size())) {
    if (!Offsets[Lane])
      continue;
    Stride = Stride.value_or(*Offsets[Lane] / Lane);
    if (*Offsets[Lane] != *Stride * Lane)
      return std::nullopt;
  }
  return Stride.value_or(0);
}

static bool anchorMayWrap(const Access &Site, const Layout &Lanes,
                          ScalarEvolution &Evolution) {
  if (Site.hasSignedIndex() || Site.hasConstantMask() ||
      startsAtFirstLane(Site.mask()))
    return false;
  ConstantRange Range = Evolution.getUnsignedRange(Lanes.Anchor);
  auto Wraps = [&](std::optional<int64_t> Offset) {
    return !isUInt<32>(Range.getUnsignedMin().getZExtValue() + *Offset) ||
           !isUInt<32>(Range.getUnsignedMax().getZExtValue() + *Offset);
  };
  return Site.isScalable()
             ? Wraps(*Lanes.Stride * (Site.lanes() * MaxVectorScale - 1))
             : any_of(Lanes.Offsets, Wraps);
}

std::optional<Layout> Layout::find(const Access &Site, LaneAnalysis &Analysis,
                                   StringRef &Obstacle) {
  Layout Found;
  LaneValues Indices = Analysis.lanesOf(Site.index());
  for (auto [Lane, Index] : enumerate(Indices)) {
    std::optional<int64_t> &Offset = Found.Offsets.emplace_back();
    if (Site.isKnownOff(Lane))
      continue;
    if (!Index) {
      Obstacle = "its indices follow no known pattern";
      return std::nullopt;
    }
    if (!Found.Anchor)
      Found.Anchor = Index;
    Offset = elementsBetween(Found.Anchor, Index, Site, Analysis);
    if (!Offset) {
      Obstacle = "its indices are not a constant distance apart";
      return std::nullopt;
    }
  }
  Found.Stride = commonStride(Found.Offsets);
  if (Site.isScalable())
    Found.Offsets.clear();
  Found.AnchorMayWrap = anchorMayWrap(Site, Found, Analysis.evolution());
  if (Found.AnchorMayWrap && !Found.Stride) {
    Obstacle = "its unsigned indices may wrap in lanes that are off";
    return std::nullopt;
  }
  return Found;
}

Value *Layout::emitAddress(const Access &Site,
                           const LaneAnalysis &Analysis) const {
  IRBuilder<> Builder(&Site.call());
  if (!AnchorMayWrap) {
    Value *Index = Analysis.expand(
        Analysis.extend(Anchor, Site.hasSignedIndex()), Site.call());
    return Site.form() == Form::Addressed
               ? Builder.CreateIntToPtr(Index, Site.base()->getType())
               : Builder.CreateGEP(Site.element(), Site.base(), Index);
  }
  // Extends the index of a lane that is on, and steps back from there.
  Value *Ahead = Builder.CreateMul(firstLaneOn(Builder, Site.mask()),
                                   Builder.getInt64(*Stride));
  Value *Narrow = Analysis.expand(Anchor, Site.call());
  Value *Index = Builder.CreateZExt(
      Builder.CreateAdd(Narrow, Builder.CreateTrunc(Ahead, Narrow->getType())),
      Ahead->getType());
  return Builder.CreateGEP(Site.element(), Site.base(),
                           Builder.CreateSub(Index, Ahead));
}

std::optional<int64_t> distance(const Placed &From, const Placed &To,
                                const LaneAnalysis &Analysis) {
  const Access &A = From.Site, &B = To.Site;
  if (A.call().getCalledFunction() != B.call().getCalledFunction())
    return std::nullopt;
  ScalarEvolution &Evolution = Analysis.evolution();
  const auto *Bases = dyn_cast<SCEVConstant>(Evolution.getMinusSCEV(
      Evolution.getSCEV(B.base()), Evolution.getSCEV(A.base())));
  std::optional<int64_t> Indices =
      elementsBetween(From.Lanes.Anchor, To.Lanes.Anchor, A, Analysis);
  if (!Bases || !Indices || Bases->getAPInt().srem(A.elementSize()))
    return std::nullopt;
  int64_t Bytes = Bases->getAPInt().getSExtValue();
  if (!isInt<DistanceBits>(Bytes))
    return std::nullopt;
  return Bytes / A.elementSize() + *Indices;
}

} // namespace lanes::spmd
