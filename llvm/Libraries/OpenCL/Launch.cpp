// Reads the shape of a launch from where amdhsa's runtime puts it.

#include "Libraries/OpenCL/Hooks.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {
namespace {

/// An array with an integer for each dimension.
struct Field {
  Intrinsic::ID Base;
  unsigned Offset;
  unsigned Bytes;
};

} // namespace

static constexpr Intrinsic::ID Implicit = Intrinsic::amdgcn_implicitarg_ptr;
static constexpr Intrinsic::ID Packet = Intrinsic::amdgcn_dispatch_ptr;

static Value *read(const Step &S, Field Place) {
  IRBuilderBase &Builder = S.Builder;
  Value *Offset = Builder.CreateAdd(
      Builder.CreateMul(S[1].Val, Builder.getInt32(Place.Bytes)),
      Builder.getInt32(Place.Offset));
  LoadInst *Load = Builder.CreateAlignedLoad(
      Builder.getIntNTy(8 * Place.Bytes),
      Builder.CreateInBoundsPtrAdd(Builder.CreateIntrinsic(Place.Base, {}),
                                   Offset),
      Align(Place.Bytes));
  MDNode *Empty = MDNode::get(Builder.getContext(), {});
  Load->setMetadata(LLVMContext::MD_invariant_load, Empty);
  Load->setMetadata(LLVMContext::MD_noundef, Empty);
  return Builder.CreateZExt(Load, Builder.getInt64Ty());
}

/// Version 4 has only the offsets among the implicit arguments.
static Value *readVersion4(const Step &S, StringRef Name) {
  if (Name == "offset")
    return read(S, {Implicit, 0, 8});
  if (Name == "dimensions")
    return S.Builder.CreateAnd(read(S, {Packet, 2, 2}), 3);
  Value *GroupSize = read(S, {Packet, 4, 2});
  if (Name == "groupSize")
    return GroupSize;
  return S.Builder.CreateBinOp(Name == "fullGroups" ? Instruction::UDiv
                                                    : Instruction::URem,
                               read(S, {Packet, 12, 4}), GroupSize);
}

static Outcome launch(const Step &S) {
  const auto *Version = mdconst::extract_or_null<ConstantInt>(
      S.module().getModuleFlag("amdhsa_code_object_version"));
  if (Version && Version->getZExtValue() < 500)
    return Operand::of(readVersion4(S, S.text(0)));
  return Operand::of(read(S, StringSwitch<Field>(S.text(0))
                                 .Case("fullGroups", {Implicit, 0, 4})
                                 .Case("groupSize", {Implicit, 12, 2})
                                 .Case("remainder", {Implicit, 18, 2})
                                 .Case("offset", {Implicit, 40, 8})
                                 .Case("dimensions", {Implicit, 64, 2})));
}

ArrayRef<Operation> launchHooks() {
  static constexpr Operation Table[] = {
      {"opencl.launch", {Slot::Text, Slot::Value}, launch}};
  return Table;
}

} // namespace lanes::opencl
