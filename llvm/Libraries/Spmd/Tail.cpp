#include "Libraries/Spmd/Tail.h"
#include "Libraries/Spmd/Masks.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace lanes::spmd {

/// Two of the widest scalars.
static constexpr unsigned MaxBytes = 16;

static bool countsUp(const LaneValues &Lanes, ScalarEvolution &Evolution) {
  return !is_contained(Lanes, nullptr) &&
         all_of(enumerate(Lanes), [&](const auto &Lane) {
           return Evolution.getMinusSCEV(Lane.value(), Lanes.front()) ==
                  Evolution.getConstant(Lanes.front()->getType(), Lane.index());
         });
}

std::optional<Tail> Tail::find(const Access &Site, LaneAnalysis &Analysis) {
  auto *Compare = dyn_cast<ICmpInst>(Site.mask());
  if (!Compare || Compare->isEquality() ||
      Compare->getOperand(0)->getType()->getScalarSizeInBits() < 8)
    return std::nullopt;
  ICmpInst::Predicate Test = Compare->getPredicate();
  LaneValues Rising = Analysis.lanesOf(Compare->getOperand(0));
  LaneValues Limits = Analysis.lanesOf(Compare->getOperand(1));
  if (ICmpInst::isGT(Test) || ICmpInst::isGE(Test)) {
    std::swap(Rising, Limits);
    Test = ICmpInst::getSwappedPredicate(Test);
  }
  ScalarEvolution &Evolution = Analysis.evolution();
  if (!isUniform(Limits) || !countsUp(Rising, Evolution))
    return std::nullopt;

  Value *Start = Analysis.expand(Rising.front(), Site.call());
  Value *Limit = Analysis.expand(Limits.front(), Site.call());
  Type *Number = Start->getType();
  IRBuilder<> Builder(&Site.call());
  Value *Count = Builder.CreateSub(Limit, Start);
  if (ICmpInst::isLE(Test))
    Count = Builder.CreateAdd(
        Builder.CreateBinaryIntrinsic(Intrinsic::umin, Count,
                                      ConstantInt::get(Number, Site.lanes())),
        ConstantInt::get(Number, 1));
  Count = Builder.CreateSelect(Builder.CreateICmp(Test, Start, Limit), Count,
                               Constant::getNullValue(Number));

  unsigned Bits = Number->getIntegerBitWidth();
  APInt Highest = (ICmpInst::isSigned(Test) ? APInt::getSignedMaxValue(Bits)
                                            : APInt::getMaxValue(Bits)) -
                  (Site.lanes() - 1);
  ICmpInst::Predicate AtMost = ICmpInst::getNonStrictPredicate(Test);
  return Tail{Builder.CreateZExt(Count, Builder.getInt64Ty()),
              Evolution.isKnownPredicate(AtMost, Rising.front(),
                                         Evolution.getConstant(Highest))
                  ? Builder.getTrue()
                  : Builder.CreateICmp(AtMost, Start, Builder.getInt(Highest))};
}

namespace {

/// Loads the first Count of the Lanes elements at Address, and leaves anything
/// in the other lanes.
class Loader {
public:
  Loader(IRBuilderBase &Builder, const Access &Site, Value *Address,
         Value *Count, unsigned Lanes)
      : Builder(Builder), Site(Site), Address(Address), Count(Count),
        Lanes(Lanes), Whole(FixedVectorType::get(Site.element(), Lanes)) {}

  Value *emit() const;

private:
  Value *hasAtLeast(unsigned Least) const {
    return Builder.CreateICmpUGE(Count, Builder.getInt64(Least));
  }
  Value *load(Type *Ty) const {
    return Builder.CreateAlignedLoad(Ty, Address, Site.alignment());
  }
  Value *loadLast(Type *Ty, unsigned Elements) const;
  Value *emitHalves() const;
  Value *emitPieces(unsigned Least) const;
  Value *emitUpTo(unsigned Least) const;

  IRBuilderBase &Builder;
  const Access &Site;
  Value *Address;
  Value *Count;
  unsigned Lanes;
  Type *Whole;
};

} // namespace

Value *Loader::loadLast(Type *Ty, unsigned Elements) const {
  Value *From = Builder.CreateSub(Count, Builder.getInt64(Elements));
  return Builder.CreateAlignedLoad(
      Ty, Builder.CreateGEP(Site.element(), Address, From), Site.alignment());
}

/// The lower half whole, if it is on, and a tail of half the length.
Value *Loader::emitHalves() const {
  unsigned Half = Lanes / 2;
  Value *HasLower = hasAtLeast(Half);
  Value *Skipped = Builder.CreateSelect(HasLower, Builder.getInt64(Half),
                                        Builder.getInt64(0));
  Value *Rest = Builder.CreateGEP(Site.element(), Address, Skipped);
  Value *Last =
      Loader(Builder, Site, Rest, Builder.CreateSub(Count, Skipped), Half)
          .emit();
  Value *Lower =
      emitIf(Builder, HasLower, Last, [&] { return load(Last->getType()); });
  return concatenateVectors(Builder, {Lower, Last});
}

/// For a count from \p Least to under twice that: a piece at the start, and one
/// that overlaps it and ends at the last lane.
Value *Loader::emitPieces(unsigned Least) const {
  unsigned LaneBits = Site.elementSize() * 8, Bits = Least * LaneBits;
  Type *Piece = Builder.getIntNTy(Bits);
  Value *Pieces = Builder.CreateInsertElement(
      FixedVectorType::get(Piece, Lanes / Least), load(Piece), uint64_t(0));
  if (Least > 2) {
    Value *Overlap =
        Builder.CreateMul(Builder.CreateNeg(Builder.CreateTrunc(Count, Piece)),
                          ConstantInt::get(Piece, LaneBits));
    Value *Last = loadLast(Piece, Least);
    Pieces = Builder.CreateInsertElement(
        Pieces, Builder.CreateLShr(Last, Builder.CreateAnd(Overlap, Bits - 1)),
        1);
  }
  Value *Result = Builder.CreateBitCast(Pieces, Whole);
  // With two or three lanes on, the last is the third or does no harm there.
  return Least == 2 ? Builder.CreateInsertElement(
                          Result, loadLast(Site.element(), 1), 2)
                    : Result;
}

/// For a count under twice \p Least.
Value *Loader::emitUpTo(unsigned Least) const {
  if (Least == 0)
    return Constant::getNullValue(Whole);
  return emitEither(
      Builder, hasAtLeast(Least), [&] { return emitPieces(Least); },
      [&] { return emitUpTo(Least / 2); });
}

Value *Loader::emit() const {
  if (Lanes * Site.elementSize() > MaxBytes)
    return emitHalves();
  return emitEither(
      Builder, hasAtLeast(Lanes / 2),
      [&] {
        return emitEither(
            Builder, hasAtLeast(Lanes), [&] { return load(Whole); },
            [&] { return emitPieces(Lanes / 2); });
      },
      [&] { return emitUpTo(Lanes / 4); });
}

/// A store for each bit of \p Count, which is less than the lanes.
static void storeByBits(IRBuilderBase &Builder, const Access &Site,
                        Value *Address, Value *Count) {
  Value *Rest = Site.data();
  for (unsigned Size = Site.lanes() / 2; Size; Size /= 2) {
    Value *IsSet = Builder.CreateIsNotNull(Builder.CreateAnd(Count, Size));
    Rest = emitIf(Builder, IsSet, Rest, [&] {
      Value *Done = Builder.CreateAnd(Count, Site.lanes() - 2 * Size);
      Value *Place = Builder.CreateGEP(Site.element(), Address, Done);
      // As one integer, a short piece is stored from its place in a register.
      unsigned Bits = Size * Site.elementSize() * 8;
      Value *Piece =
          Bits > 64
              ? Builder.CreateShuffleVector(Rest,
                                            createSequentialMask(0, Size, 0))
              : Builder.CreateExtractElement(
                    Builder.CreateBitCast(
                        Rest, FixedVectorType::get(Builder.getIntNTy(Bits),
                                                   Site.lanes() / Size)),
                    uint64_t(0));
      Builder.CreateAlignedStore(Piece, Place, Site.alignment());
      return Builder.CreateShuffleVector(
          Rest, createSequentialMask(Size, Size, Site.lanes() - Size));
    });
  }
}

Value *Tail::emit(IRBuilderBase &Builder, const Access &Site,
                  Value *Address) const {
  auto Leading = [&]() -> Value * {
    if (!Site.isWrite())
      return Builder.CreateSelect(
          Site.mask(),
          Loader(Builder, Site, Address, Count, Site.lanes()).emit(),
          Site.data());
    return emitEither(
        Builder, Builder.CreateICmpUGE(Count, Builder.getInt64(Site.lanes())),
        [&] {
          return Builder.CreateAlignedStore(Site.data(), Address,
                                            Site.alignment());
        },
        [&] {
          storeByBits(Builder, Site, Address, Count);
          return nullptr;
        });
  };
  return emitEither(Builder, IsLeading, Leading, [&]() -> Value * {
    if (!Site.isWrite())
      return Builder.CreateMaskedLoad(Site.type(), Address, Site.alignment(),
                                      Site.mask(), Site.data());
    Builder.CreateMaskedStore(Site.data(), Address, Site.alignment(),
                              Site.mask());
    return nullptr;
  });
}

} // namespace lanes::spmd
