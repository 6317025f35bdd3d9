#include "Libraries/Spmd/LaneAccess.h"
#include "Libraries/Spmd/Masks.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;

namespace lanes::spmd {

Value *emitUniform(IRBuilderBase &Builder, const Access &Site, Value *Address) {
  Value *Mask = Site.mask();
  Value *AnyOn = Builder.getTrue();
  if (!Site.hasConstantMask())
    AnyOn = Builder.CreateOrReduce(Mask);
  if (Site.isWrite())
    return emitIf(Builder, AnyOn, nullptr, [&] {
      return Builder.CreateAlignedStore(lastValueOn(Builder, Site.data(), Mask),
                                        Address, Site.alignment());
    });
  return emitIf(Builder, AnyOn, Site.data(), [&] {
    Value *Everywhere = Builder.CreateVectorSplat(
        Site.type()->getElementCount(),
        Builder.CreateAlignedLoad(Site.element(), Address, Site.alignment()));
    return Site.isAllOn() ? Everywhere
                          : Builder.CreateSelect(Mask, Everywhere, Site.data());
  });
}

Value *emitLaneByLane(IRBuilderBase &Builder, const Access &Site,
                      const Target &Processor,
                      function_ref<Value *(unsigned Lane)> AddressOf) {
  Value *Bits = Site.hasConstantMask() || Processor.isGpu()
                    ? nullptr
                    : maskBits(Builder, Site.mask());
  auto IsOn = [&](unsigned Lane) -> Value * {
    if (Bits)
      return Builder.CreateIsNotNull(
          Builder.CreateAnd(Bits, uint64_t(1) << Lane));
    return Site.hasConstantMask()
               ? Builder.getTrue()
               : Builder.CreateExtractElement(Site.mask(), Lane);
  };
  Value *Result = Site.isWrite() ? nullptr : Site.data();
  for (unsigned Lane : seq(Site.lanes())) {
    if (Site.isKnownOff(Lane))
      continue;
    Result = emitIf(Builder, IsOn(Lane), Result, [&]() -> Value * {
      Value *Address = AddressOf(Lane);
      if (!Site.isWrite())
        return Builder.CreateInsertElement(
            Result,
            Builder.CreateAlignedLoad(Site.element(), Address,
                                      Site.alignment()),
            Lane);
      Builder.CreateAlignedStore(
          Builder.CreateExtractElement(Site.data(), Lane), Address,
          Site.alignment());
      return nullptr;
    });
  }
  return Result;
}

Value *conceal(IRBuilderBase &Builder, Value *Words) {
  Type *Floats = Words->getType()->getWithNewType(Builder.getFloatTy());
  return Builder.CreateBitCast(
      Builder.CreateArithmeticFence(Builder.CreateBitCast(Words, Floats),
                                    Floats),
      Words->getType());
}

Value *emitIndexed(IRBuilderBase &Builder, const Access &Site,
                   const ScaledOffsets &Offsets) {
  Value *Indices = Offsets.Indices;
  // LLVM would merge a narrowing with the extension, and so undo it.
  if (Offsets.WasTruncated)
    Indices = conceal(Builder, Indices);
  Value *Pointers = Offsets.address(Builder, Indices);
  if (Site.isWrite())
    return Builder.CreateMaskedScatter(Site.data(), Pointers, Site.alignment(),
                                       Site.mask());
  return Builder.CreateMaskedGather(Site.type(), Pointers, Site.alignment(),
                                    Site.mask(), Site.data());
}

static Intrinsic::ID avx2Gather(unsigned IndexBits, unsigned DataBits,
                                unsigned Lanes) {
  using namespace Intrinsic;
  if (IndexBits == 64)
    return DataBits == 64 ? x86_avx2_gather_q_pd_256 : x86_avx2_gather_q_ps_256;
  if (DataBits == 64)
    return x86_avx2_gather_d_pd_256;
  return Lanes == 8 ? x86_avx2_gather_d_ps_256 : x86_avx2_gather_d_ps;
}

Value *emitAvx2Gather(IRBuilderBase &Builder, const Access &Site,
                      ScaledOffsets Offsets) {
  if (!Offsets.IsSigned)
    Offsets.Indices = Builder.CreateZExt(
        Offsets.Indices, Offsets.Indices->getType()->getWithNewBitWidth(64));
  unsigned DataBits = Site.elementSize() * 8;
  unsigned Lanes =
      std::min(Site.lanes(), 256 / std::max(DataBits, Offsets.bits()));
  Type *Floats = Site.type()->getWithNewType(
      DataBits == 64 ? Builder.getDoubleTy() : Builder.getFloatTy());
  Value *Passthru = Builder.CreateBitCast(Site.data(), Floats);
  Value *Signs = Builder.CreateBitCast(
      Builder.CreateSExt(Site.mask(), VectorType::getInteger(Site.type())),
      Floats);
  SmallVector<Value *, 8> Pieces;
  for (unsigned First = 0; First < Site.lanes(); First += Lanes) {
    auto Piece = [&](Value *Whole) {
      return Builder.CreateShuffleVector(Whole,
                                         createSequentialMask(First, Lanes, 0));
    };
    Pieces.push_back(Builder.CreateIntrinsic(
        avx2Gather(Offsets.bits(), DataBits, Lanes),
        {Piece(Passthru), Offsets.Base ? Offsets.Base : Site.base(),
         Piece(Offsets.Indices), Piece(Signs),
         Builder.getInt8(Offsets.Scale)}));
  }
  return Builder.CreateBitCast(
      Pieces.size() == 1 ? Pieces.front() : concatenateVectors(Builder, Pieces),
      Site.type());
}

} // namespace lanes::spmd
