#include "Libraries/Spmd/Table.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace PatternMatch;

namespace lanes::spmd {

static constexpr unsigned MaxDepth = 4;

/// What \p Mask says of \p Index in the lanes that are on.
static ConstantRange rangeUnder(Value *Mask, Value *Index, unsigned Depth = 0) {
  CmpPredicate Test;
  const APInt *Bound = nullptr;
  if (match(Mask, m_ICmp(Test, m_Specific(Index), m_APInt(Bound))))
    return ConstantRange::makeExactICmpRegion(Test, *Bound);
  if (Value *Left = nullptr, *Right = nullptr;
      Depth < MaxDepth &&
      match(Mask, m_LogicalAnd(m_Value(Left), m_Value(Right))))
    return rangeUnder(Left, Index, Depth + 1)
        .intersectWith(rangeUnder(Right, Index, Depth + 1));
  return ConstantRange::getFull(Index->getType()->getScalarSizeInBits());
}

static ConstantRange rangeOf(Value *Index, Value *Mask,
                             const SimplifyQuery &Query) {
  unsigned Bits = Index->getType()->getScalarSizeInBits();
  ConstantRange Range =
      computeConstantRangeIncludingKnownBits(Index, /*ForSigned=*/false, Query)
          .intersectWith(rangeUnder(Mask, Index));
  Value *Inner = nullptr;
  const APInt *Fixed = nullptr;
  if (match(Index, m_ZExtOrSExt(m_Value(Inner))))
    return Range.intersectWith(
        rangeOf(Inner, Mask, Query)
            .castOp(Instruction::CastOps(Operator::getOpcode(Index)), Bits));
  // The lanes that an SVE "_u" operation leaves out may hold anything.
  if (match(Index, m_Intrinsic<Intrinsic::aarch64_sve_and_u>(
                       m_Value(), m_Value(), m_APInt(Fixed))))
    return Range.binaryAnd(*Fixed);
  if (match(Index, m_Intrinsic<Intrinsic::aarch64_sve_lsr_u>(
                       m_Value(), m_Value(), m_APInt(Fixed))) &&
      Fixed->ult(Bits))
    return Range.lshr(*Fixed);
  return Range;
}

/// The indices that stay within the variable that the base points into. A mere
/// declaration may understate its size.
static std::optional<ConstantRange> rangeOfVariable(const Access &Site,
                                                    const DataLayout &Layout) {
  int64_t Offset = 0;
  const Value *Object =
      GetPointerBaseWithConstantOffset(Site.base(), Offset, Layout);
  std::optional<TypeSize> Bytes;
  if (const auto *Local = dyn_cast<AllocaInst>(Object))
    Bytes = Local->getAllocationSize(Layout);
  else if (const auto *Global = dyn_cast<GlobalVariable>(Object);
           Global && Global->hasDefinitiveInitializer())
    Bytes = Layout.getTypeAllocSize(Global->getValueType());
  if (!Bytes || Bytes->isScalable() || !isInt<48>(Offset))
    return std::nullopt;
  int64_t Begin = divideCeilSigned(-Offset, Site.elementSize());
  int64_t End = divideFloorSigned(int64_t(Bytes->getFixedValue()) - Offset,
                                  Site.elementSize());
  if (Begin >= End)
    return std::nullopt;
  return ConstantRange(APInt(64, Begin, true), APInt(64, End, true));
}

std::optional<Table> Table::find(const Access &Site,
                                 const SimplifyQuery &Query) {
  if (Site.isWrite() || Site.form() != Form::Indexed)
    return std::nullopt;
  ConstantRange Range = rangeOf(Site.index(), Site.mask(), Query);
  Range = Site.hasSignedIndex() ? Range.sextOrTrunc(64) : Range.zextOrTrunc(64);
  std::optional<ConstantRange> Variable = rangeOfVariable(Site, Query.DL);
  if (Variable)
    Range = Range.intersectWith(*Variable, ConstantRange::Signed);
  if (Range.isEmptySet() || Range.isSignWrappedSet() ||
      Range.isSizeLargerThan(MaxBytes / Site.elementSize()))
    return std::nullopt;
  int64_t First = Range.getSignedMin().getSExtValue();
  int64_t Last = Range.getSignedMax().getSExtValue();
  bool IsReadable = Variable
                        ? Variable->contains(Range)
                        : First >= 0 && isUInt<24>(Last) &&
                              isDereferenceableAndAlignedPointer(
                                  Site.base(), Align(1),
                                  APInt(Query.DL.getIndexTypeSizeInBits(
                                            Site.base()->getType()),
                                        (Last + 1) * Site.elementSize()),
                                  Query.DL, &Site.call(), Query.AC, Query.DT);
  if (!IsReadable)
    return std::nullopt;
  return Table{First, unsigned(Last - First + 1)};
}

} // namespace lanes::spmd
