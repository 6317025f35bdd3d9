#include "Libraries/Spmd/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::spmd {

bool Target::isX86() const {
  return Caller.getParent()->getTargetTriple().isX86();
}

/// Clang lists each feature that it enables, the implied ones too.
bool Target::hasFeature(StringRef Name) const {
  return is_contained(
      split(Caller.getFnAttribute("target-features").getValueAsString(), ','),
      Name);
}

bool Target::hasMasked(const Access &Site, VectorType *Type) const {
  unsigned Space = Site.base()->getType()->getPointerAddressSpace();
  return Site.isWrite() ? Info.isLegalMaskedStore(Type, Site.alignment(), Space)
                        : Info.isLegalMaskedLoad(Type, Site.alignment(), Space);
}

bool Target::hasIndexed(const Access &Site) const {
  VectorType *Type = Site.type();
  Align Alignment = Site.alignment();
  if (Site.isScalable())
    return true;
  return Site.isWrite() ? Info.isLegalMaskedScatter(Type, Alignment) &&
                              !Info.forceScalarizeMaskedScatter(Type, Alignment)
                        : Info.isLegalMaskedGather(Type, Alignment) &&
                              !Info.forceScalarizeMaskedGather(Type, Alignment);
}

bool Target::hasAvx2Gather(const Access &Site) const {
  return !Site.isWrite() && Site.elementSize() >= 4 && Site.lanes() >= 4 &&
         Site.base()->getType()->getPointerAddressSpace() == 0 &&
         Caller.getDataLayout().getPointerSize() == 8 && hasFeature("+avx2") &&
         !hasFeature("+prefer-no-gather");
}

bool Target::hasFastMaskedStore(const Access &Site, VectorType *Type) const {
  return hasMasked(Site, Type) && (!isX86() || hasFeature("+avx512f"));
}

bool Target::prefersUniform(const Access &Site) const {
  return Site.hasConstantMask() || Site.isScalable() ||
         !(isGpu() || (Site.isWrite() && Site.lanes() == 2));
}

bool Target::prefersScalarOffsets(const Access &Site) const {
  if (isX86())
    return Site.hasConstantMask();
  // NEON adds two offsets at once, if they need no scaling.
  return !isGpu() && Site.elementSize() > 1;
}

bool Target::mayReadGaps() const {
  return none_of(
      ArrayRef{Attribute::SanitizeAddress, Attribute::SanitizeHWAddress,
               Attribute::SanitizeMemTag, Attribute::SanitizeThread},
      [&](Attribute::AttrKind Kind) { return Caller.hasFnAttribute(Kind); });
}

bool Target::mayLookUp(const Access &Site) const {
  // Streaming code has no NEON.
  bool MayStream = any_of(
      ArrayRef<StringRef>{"aarch64_pstate_sm_enabled", "aarch64_pstate_sm_body",
                          "aarch64_pstate_sm_compatible"},
      [&](StringRef Name) { return Caller.hasFnAttribute(Name); });
  return !MayStream && mayReadGaps() &&
         !Caller.hasFnAttribute(Attribute::SanitizeMemory) &&
         Caller.getDataLayout().isLittleEndian() &&
         Site.base()->getType()->getPointerAddressSpace() == 0;
}

bool Target::prefersTail(const Access &Site) const {
  return !Site.isScalable() && isPowerOf2_32(Site.lanes()) && !isGpu() &&
         Site.form() != Form::Blending && !hasMasked(Site, Site.type()) &&
         Caller.getDataLayout().isLittleEndian();
}

unsigned Target::registerBytes() const {
  return Info.getRegisterBitWidth(TargetTransformInfo::RGK_FixedWidthVector)
             .getFixedValue() /
         8;
}

} // namespace lanes::spmd
