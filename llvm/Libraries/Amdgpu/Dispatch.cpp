// Reads what the HSA runtime tells a kernel about its launch.

#include "Libraries/Amdgpu/Hooks.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace lanes::amdgpu {

// Byte offsets of three consecutive sizes.
static constexpr unsigned GroupSizesInPacket = 4;
static constexpr unsigned GridSizesInPacket = 12;
static constexpr unsigned GroupSizesInImplicitArguments = 12;

/// The first code object version whose implicit arguments hold the group size.
static constexpr unsigned ImplicitSizesVersion = 500;
static constexpr unsigned MaxGroupSize = 1024;

static Value *launchData(const Step &S, Intrinsic::ID ID, unsigned Bytes,
                         Align Alignment) {
  CallInst *Call = S.Builder.CreateIntrinsic(ID, {});
  Call->addDereferenceableRetAttr(Bytes);
  Call->addRetAttr(Attribute::getWithAlignment(Call->getContext(), Alignment));
  return Call;
}

static Value *packet(const Step &S) {
  return launchData(S, Intrinsic::amdgcn_dispatch_ptr, 64, Align(4));
}

static Value *implicitArguments(const Step &S) {
  return launchData(S, Intrinsic::amdgcn_implicitarg_ptr, 256, Align(8));
}

/// The address of the size along the axis that operand 0 gives.
static Value *sizeAddress(const Step &S, Value *Base, unsigned First,
                          unsigned Bytes) {
  return S.Builder.CreateConstGEP1_32(S.Builder.getInt8Ty(), Base,
                                      First + S.number(0) * Bytes);
}

/// \p End is one past the largest size, or zero if there is no limit.
static LoadInst *loadSize(const Step &S, Value *Address, unsigned Bytes,
                          unsigned End) {
  LLVMContext &Context = S.Builder.getContext();
  unsigned Bits = Bytes * 8;
  LoadInst *Size = S.Builder.CreateAlignedLoad(S.Builder.getIntNTy(Bits),
                                               Address, Align(Bytes));
  Size->setMetadata(
      LLVMContext::MD_range,
      MDBuilder(Context).createRange(APInt(Bits, 1), APInt(Bits, End)));
  Size->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(Context, {}));
  return Size;
}

/// With -mcode-object-version=none, the program that links this code defines
/// the version.
static Value *loadLinkedVersion(const Step &S) {
  static constexpr StringLiteral Name = "__oclc_ABI_version";
  Type *Word = S.Builder.getInt32Ty();
  Constant *Version = S.module().getOrInsertGlobal(Name, Word, [&] {
    return new GlobalVariable(
        S.module(), Word, false, GlobalValue::ExternalLinkage, nullptr, Name,
        nullptr, GlobalValue::NotThreadLocal, AMDGPUAS::CONSTANT_ADDRESS);
  });
  return S.Builder.CreateAlignedLoad(Word, Version, Align(4));
}

static Value *groupSizeAddress(const Step &S) {
  auto InImplicitArguments = [&] {
    return sizeAddress(S, implicitArguments(S), GroupSizesInImplicitArguments,
                       2);
  };
  auto InPacket = [&] {
    return sizeAddress(S, packet(S), GroupSizesInPacket, 2);
  };
  if (auto *Version = mdconst::extract_or_null<ConstantInt>(
          S.module().getModuleFlag("amdhsa_code_object_version")))
    return Version->getZExtValue() >= ImplicitSizesVersion
               ? InImplicitArguments()
               : InPacket();
  Value *IsImplicit = S.Builder.CreateICmpSGE(
      loadLinkedVersion(S), S.Builder.getInt32(ImplicitSizesVersion));
  Value *Implicit = InImplicitArguments();
  return S.Builder.CreateSelect(IsImplicit, Implicit, InPacket());
}

static Outcome groupSize(const Step &S) {
  LoadInst *Size = loadSize(S, groupSizeAddress(S), 2, MaxGroupSize + 1);
  Size->setMetadata(LLVMContext::MD_noundef,
                    MDNode::get(Size->getContext(), {}));
  return Operand::of(Size);
}

static Outcome gridSize(const Step &S) {
  return Operand::of(
      loadSize(S, sizeAddress(S, packet(S), GridSizesInPacket, 4), 4, 0));
}

static Outcome dispatchPacket(const Step &S) { return Operand::of(packet(S)); }

ArrayRef<Operation> dispatchHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"amdgpu.dispatchPacket", {}, dispatchPacket},
      {"amdgpu.groupSize", {Number}, groupSize},
      {"amdgpu.gridSize", {Number}, gridSize},
  };
  return Table;
}

} // namespace lanes::amdgpu
