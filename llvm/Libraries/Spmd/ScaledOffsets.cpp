#include "Libraries/Spmd/LaneAccess.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace PatternMatch;

namespace lanes::spmd {

Value *ScaledOffsets::address(IRBuilderBase &Builder, Value *Some) const {
  if (!Base)
    return Builder.CreateIntToPtr(
        Some, Some->getType()->getWithNewType(Builder.getPtrTy()));
  return Builder.CreateGEP(
      Builder.getIntNTy(Scale * 8), Base,
      Builder.CreateIntCast(Some, Some->getType()->getWithNewBitWidth(64),
                            IsSigned));
}

/// Takes a term that is the same in every lane out of \p Sum, and gives it.
static Value *takeUniformTerm(Value *&Sum) {
  Value *Terms[2];
  if (match(Sum, m_AddLike(m_Value(Terms[0]), m_Value(Terms[1]))))
    for (unsigned Side : {0, 1})
      if (Value *Uniform = getSplatValue(Terms[Side])) {
        Sum = Terms[!Side];
        return Uniform;
      }
  return nullptr;
}

/// LLVM's analyses stop at the joined parts of an SVE tuple.
static bool holdsForParts(Value *Whole, function_ref<bool(Value *)> Test) {
  Value *Rest = nullptr, *Part = nullptr;
  if (match(Whole, m_Intrinsic<Intrinsic::vector_insert>(m_Value(Rest),
                                                         m_Value(Part))))
    return Test(Part) && (isa<PoisonValue>(Rest) || holdsForParts(Rest, Test));
  return Test(Whole);
}

static void narrow(IRBuilderBase &Builder, ScaledOffsets &Offsets,
                   const Access &Site) {
  const CallInst &At = Site.call();
  SimplifyQuery Query(At.getDataLayout(), &At);
  Value *&Indices = Offsets.Indices;
  if (Value *Narrow = nullptr; match(Indices, m_ZExtOrSExt(m_Value(Narrow))) &&
                               Offsets.bits() == 64 &&
                               Narrow->getType()->isIntOrIntVectorTy(32)) {
    Offsets.IsSigned = match(Indices, m_SExt(m_Value()));
    Indices = Narrow;
  } else if (Offsets.bits() == 64) {
    // Beside 64-bit data, narrow indices put no more lanes in an instruction.
    if (Site.elementSize() == 8)
      return;
    auto FitsSigned = [&](Value *Part) {
      return ComputeNumSignBits(Part, Query.DL, nullptr, &At) > 32;
    };
    auto FitsUnsigned = [&](Value *Part) {
      return computeKnownBits(Part, Query).countMinLeadingZeros() >= 32;
    };
    Offsets.IsSigned = holdsForParts(Indices, FitsSigned);
    if (!Offsets.IsSigned && !holdsForParts(Indices, FitsUnsigned))
      return;
    Indices = Builder.CreateTrunc(Indices,
                                  Indices->getType()->getWithNewBitWidth(32));
    Offsets.WasTruncated = true;
  }
  // x86 extends only by the sign.
  Offsets.IsSigned |= isKnownNonNegative(Indices, Query);
}

ScaledOffsets ScaledOffsets::asWritten(const Access &Site) {
  return {Site.form() == Form::Addressed ? nullptr : Site.base(), Site.index(),
          Site.hasSignedIndex(), Site.scale()};
}

ScaledOffsets ScaledOffsets::simplified(IRBuilderBase &Builder,
                                        const Access &Site) {
  ScaledOffsets Whole = asWritten(Site);
  bool HasBase = Whole.Base;
  // A sum of 32 bits may wrap, so it stays whole.
  ScaledOffsets Split = Whole;
  Value *Uniform =
      Whole.bits() == 64 ? takeUniformTerm(Split.Indices) : nullptr;
  if (!Uniform && !HasBase)
    return Whole;
  if (Uniform)
    Split.Base = Whole.address(Builder, Uniform);
  if (Value *Elements = nullptr;
      !HasBase &&
      match(Split.Indices, m_Shl(m_Value(Elements),
                                 m_SpecificInt(Log2_64(Site.elementSize()))))) {
    Split.Indices = Elements;
    Split.Scale = Site.elementSize();
  }
  narrow(Builder, Split, Site);
  if (Split.bits() == 32 || !Uniform)
    return Split;
  // Wide offsets from one address may lead to other objects than its own.
  if (!HasBase)
    return Whole;
  narrow(Builder, Whole, Site);
  return Whole.bits() == 32 ? Whole : Split;
}

} // namespace lanes::spmd
