#include "Libraries/Spmd/TableLookup.h"
#include "Libraries/Spmd/LaneAccess.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace Intrinsic;
using namespace PatternMatch;

namespace lanes::spmd {

/// Of two that cost the same, the earlier is taken.
static constexpr Permute Permutes[] = {
    {aarch64_neon_tbl1, 1, 8, 16, "+neon"},
    {aarch64_neon_tbl1, 1, 16, 16, "+neon"},
    {aarch64_sve_tbl, 1, 16, 16, "+sve"},
    {aarch64_sve_tbl, 2, 16, 16, "+sve"},
    {aarch64_sve_tbl, 4, 16, 16, "+sve"},
    {aarch64_sve_tbl, 8, 16, 16, "+sve"},
    {x86_ssse3_pshuf_b_128, 1, 16, 16, "+ssse3"},
    {x86_avx2_pshuf_b, 1, 32, 16, "+avx2", true},
    {x86_avx512_pshuf_b_512, 1, 64, 16, "+avx512bw"},
    {x86_avx2_permd, 4, 32, 32, "+avx2", true},
    {x86_avx512_vpermi2var_d_256, 4, 32, 64, "+avx512vl"},
    {x86_avx512_vpermi2var_d_512, 4, 64, 128, "+avx512vl"},
    {x86_avx512_vpermi2var_hi_256, 2, 32, 64, "+avx512bw"},
    {x86_avx512_vpermi2var_hi_512, 2, 64, 128, "+avx512bw"},
    {x86_avx512_vpermi2var_qi_256, 1, 32, 64, "+avx512vbmi"},
    {x86_avx512_vpermi2var_qi_512, 1, 64, 128, "+avx512vbmi"},
};

/// In instructions: a shuffle for each piece, and a select to join two. NEON
/// needs no select, but is as slow as the registers of its table are many.
unsigned TableLookup::cost() const {
  unsigned Pieces = divideCeil(bytes(), With->Piece);
  unsigned Registers =
      divideCeil(Site.lanes() * Site.elementSize(), With->Register);
  return Registers * (With->ID == aarch64_neon_tbl1 ? Pieces : 2 * Pieces - 1);
}

std::optional<TableLookup> TableLookup::plan(const Access &Site, Table Source,
                                             const Target &Processor) {
  if (!Processor.mayLookUp(Site))
    return std::nullopt;
  std::optional<TableLookup> Best;
  for (const Permute &With : Permutes) {
    bool Fits = With.ID == aarch64_sve_tbl
                    ? Site.isScalable() && With.Unit == Site.elementSize()
                    : !Site.isScalable() && With.Unit <= Site.elementSize() &&
                          With.Register <= Processor.registerBytes();
    // Without AVX-512VL, only the widest two-register permutes exist.
    if (!Fits || !Processor.hasFeature(With.Feature) ||
        (With.Piece > With.Register && With.ID != aarch64_neon_tbl1 &&
         !Processor.hasFeature("+avx512vl")))
      continue;
    TableLookup Candidate(Site, Source, With);
    if (!Best || Candidate.cost() < Best->cost())
      Best = Candidate;
  }
  // No fixed vector has a gather of bytes to compete with.
  unsigned Budget = Site.lanes() * (Site.elementSize() == 1 ? 2 : 1);
  return Best && Best->cost() <= Budget ? Best : std::nullopt;
}

/// For each unit of the result, the unit of the table that it takes.
Value *TableLookup::unitIndices(IRBuilderBase &Builder) const {
  Type *Integers = VectorType::getInteger(Site.type());
  unsigned Bits = Integers->getScalarSizeInBits(), UnitBits = With->Unit * 8;
  Value *Index = Site.index(), *Unmasked = nullptr;
  // The permutes of wide units ignore the high bits by themselves.
  if (!Site.isScalable() && With->Unit > 1 && Bits == UnitBits &&
      Source.First == 0 && bytes() >= With->Piece && isPowerOf2_32(bytes()) &&
      match(Index, m_ZExtOrSelf(m_And(m_Value(Unmasked),
                                      m_SpecificInt(Source.Entries - 1)))))
    Index = Unmasked;
  Value *Indices = Builder.CreateSub(
      Builder.CreateIntCast(Index, Integers,
                            Site.hasSignedIndex() && Index != Unmasked),
      ConstantInt::get(Integers, APInt(64, Source.First).trunc(Bits)));
  unsigned Units = Bits / UnitBits;
  if (Units == 1)
    return Indices;
  APInt Steps(Bits, 0);
  for (unsigned Unit : seq(Units))
    Steps.insertBits(Unit, Unit * UnitBits, UnitBits);
  Value *Firsts = Builder.CreateMul(
      Indices, ConstantInt::get(Integers,
                                APInt::getSplat(Bits, APInt(UnitBits, Units))));
  return Builder.CreateBitCast(
      Builder.CreateAdd(Firsts, ConstantInt::get(Integers, Steps)),
      FixedVectorType::get(Builder.getIntNTy(UnitBits), Site.lanes() * Units));
}

Value *TableLookup::address(IRBuilderBase &Builder, unsigned Offset) const {
  return Builder.CreatePtrAdd(
      Site.base(),
      Builder.getInt64(Source.First * Site.elementSize() + Offset));
}

/// \p Size bytes as units, with zeros where the table has ended.
Value *TableLookup::load(IRBuilderBase &Builder, unsigned Offset,
                         unsigned Size) const {
  Type *Unit = Builder.getIntNTy(With->Unit * 8);
  unsigned Wanted = Size / With->Unit;
  if (Offset >= bytes())
    return Constant::getNullValue(FixedVectorType::get(Unit, Wanted));
  unsigned Present = std::min(Size, bytes() - Offset) / With->Unit;
  Value *Units = Builder.CreateAlignedLoad(FixedVectorType::get(Unit, Present),
                                           address(Builder, Offset), Align(1));
  SmallVector<int, 16> Picks = createSequentialMask(0, Present, 0);
  Picks.resize(Wanted, Present);
  return Builder.CreateShuffleVector(
      Units, Constant::getNullValue(Units->getType()), Picks);
}

/// tbl for the first four registers of the table, and tbx for each next four.
Value *TableLookup::lookUpOnNeon(IRBuilderBase &Builder, Value *Indices) const {
  static constexpr struct {
    ID Load, First, Next;
  } ByRegisters[] = {
      {not_intrinsic, aarch64_neon_tbl1, aarch64_neon_tbx1},
      {aarch64_neon_ld1x2, aarch64_neon_tbl2, aarch64_neon_tbx2},
      {aarch64_neon_ld1x3, aarch64_neon_tbl3, aarch64_neon_tbx3},
      {aarch64_neon_ld1x4, aarch64_neon_tbl4, aarch64_neon_tbx4}};
  constexpr unsigned Step = 64;
  Value *Result = nullptr;
  for (unsigned Offset = 0; Offset < bytes(); Offset += Step) {
    unsigned Size = std::min(Step, bytes() - Offset);
    unsigned Count = divideCeil(Size, 16);
    const auto &Calls = ByRegisters[Count - 1];
    Value *Together = nullptr;
    if (Calls.Load && Size % 16 == 0)
      Together = Builder.CreateIntrinsic(
          Calls.Load,
          {FixedVectorType::get(Builder.getInt8Ty(), 16), Builder.getPtrTy()},
          address(Builder, Offset));
    SmallVector<Value *, 6> Operands(Result != nullptr, Result);
    for (unsigned Register : seq(Count))
      Operands.push_back(Together
                             ? Builder.CreateExtractValue(Together, Register)
                             : load(Builder, Offset + 16 * Register, 16));
    Operands.push_back(Builder.CreateXor(Indices, Offset));
    Result = Builder.CreateIntrinsic(
        Indices->getType(), Result ? Calls.Next : Calls.First, Operands);
  }
  return Result;
}

/// Goes by the low bits of the indices.
Value *TableLookup::lookUpInPiece(IRBuilderBase &Builder, Value *Indices,
                                  unsigned Offset) const {
  Type *Units = Indices->getType();
  if (With->Piece > With->Register)
    return Builder.CreateIntrinsic(
        With->ID, {load(Builder, Offset, With->Register), Indices,
                   load(Builder, Offset + With->Register, With->Register)});
  Value *Piece = load(Builder, Offset, With->Piece);
  unsigned Count = With->Piece / With->Unit;
  if (Site.isScalable())
    Piece = Builder.CreateInsertVector(Units, PoisonValue::get(Units), Piece,
                                       uint64_t(0));
  else if (With->Register > With->Piece)
    Piece = concatenateVectors(
        Builder, SmallVector<Value *, 4>(With->Register / With->Piece, Piece));
  // SVE heeds all bits of an index, and pshufb its highest.
  if (bytes() > (Site.isScalable() ? With->Piece : 128))
    Indices = Builder.CreateAnd(Indices, Count - 1);
  return Builder.CreateIntrinsic(Units, With->ID, {Piece, Indices});
}

Value *TableLookup::choose(IRBuilderBase &Builder, Value *Indices, unsigned Bit,
                           Value *IfClear, Value *IfSet) const {
  if (!With->BlendsBySign)
    return Builder.CreateSelect(
        Builder.CreateIsNotNull(Builder.CreateAnd(Indices, 1U << Bit)), IfSet,
        IfClear);
  // x86 shifts no bytes, but only the top bit of each matters. What comes from
  // a neighbour must not be poison. LLVM would turn the shift into a longer
  // test.
  Value *Words = Builder.CreateBitCast(
      Builder.CreateFreeze(Indices),
      FixedVectorType::get(Builder.getInt32Ty(), With->Register / 4));
  Value *Tops =
      conceal(Builder, Builder.CreateShl(Words, With->Unit * 8 - 1 - Bit));
  return Builder.CreateSelect(
      Builder.CreateIsNeg(Builder.CreateBitCast(Tops, Indices->getType())),
      IfSet, IfClear);
}

/// For the indices of one register.
Value *TableLookup::lookUp(IRBuilderBase &Builder, Value *Indices) const {
  if (With->ID == aarch64_neon_tbl1)
    return lookUpOnNeon(Builder, Indices);
  SmallVector<Value *, 16> Found;
  for (unsigned Offset = 0; Offset < bytes(); Offset += With->Piece)
    Found.push_back(lookUpInPiece(Builder, Indices, Offset));
  for (unsigned Step = 1; Step < Found.size(); Step *= 2)
    for (unsigned At = 0; At + Step < Found.size(); At += 2 * Step)
      Found[At] =
          choose(Builder, Indices, Log2_32(Step * With->Piece / With->Unit),
                 Found[At], Found[At + Step]);
  return Found.front();
}

Value *TableLookup::emit(IRBuilderBase &Builder) const {
  Value *Indices = unitIndices(Builder);
  Value *Result = nullptr;
  if (Site.isScalable()) {
    Result = lookUp(Builder, Indices);
  } else {
    unsigned Total = Site.lanes() * Site.elementSize() / With->Unit;
    unsigned Each = With->Register / With->Unit;
    SmallVector<Value *, 8> Registers;
    for (unsigned First = 0; First < Total; First += Each) {
      unsigned Used = std::min(Each, Total - First);
      Registers.push_back(
          lookUp(Builder,
                 Builder.CreateShuffleVector(
                     Indices, createSequentialMask(First, Used, Each - Used))));
    }
    Result = Builder.CreateShuffleVector(
        Registers.size() == 1 ? Registers.front()
                              : concatenateVectors(Builder, Registers),
        createSequentialMask(0, Total, 0));
  }
  Result = Builder.CreateBitCast(Result, Site.type());
  return Site.isAllOn()
             ? Result
             : Builder.CreateSelect(Site.mask(), Result, Site.data());
}

} // namespace lanes::spmd
