#include "Libraries/Amdgpu/Dispatch.h"
#include "Libraries/Amdgpu/Hooks.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace lanes::amdgpu {
namespace {

struct Place {
  Intrinsic::ID Base;
  unsigned Offset;

  bool operator==(const Place &) const = default;
};

/// An integer, or three in a row: one for each axis.
struct Field {
  unsigned Bytes;
  Place InVersion4;
  Place InVersion5;
};

} // namespace

static constexpr Intrinsic::ID Packet = Intrinsic::amdgcn_dispatch_ptr;
static constexpr Intrinsic::ID Implicit = Intrinsic::amdgcn_implicitarg_ptr;

static constexpr Field Dimensions = {2, {Packet, 2}, {Implicit, 64}};
static constexpr Field GroupSize = {2, {Packet, 4}, {Implicit, 12}};
static constexpr Field GridSize = {4, {Packet, 12}, {Packet, 12}};
static constexpr Field GlobalOffset = {8, {Implicit, 0}, {Implicit, 40}};
static constexpr Field PrintfBuffer = {8, {Implicit, 24}, {Implicit, 72}};
// Version 4 has other data here, and leaves these two to be computed.
static constexpr Field FullGroups = {4, {Implicit, 0}, {Implicit, 0}};
static constexpr Field Remainder = {2, {Implicit, 18}, {Implicit, 18}};

static constexpr unsigned Version5 = 500;
static constexpr unsigned MaxGroupSize = 1024;

static Value *baseAddress(IRBuilderBase &Builder, Intrinsic::ID Base) {
  CallInst *Call = Builder.CreateIntrinsic(Base, {});
  Call->addDereferenceableRetAttr(Base == Packet ? 64 : 256);
  Call->addRetAttr(Attribute::getWithAlignment(Call->getContext(),
                                               Align(Base == Packet ? 4 : 8)));
  return Call;
}

/// With -mcode-object-version=none, the program that links this code defines
/// the version.
static Value *byVersion(IRBuilderBase &Builder, function_ref<Value *()> Old,
                        function_ref<Value *()> New) {
  Module &Into = *Builder.GetInsertBlock()->getModule();
  if (auto *Version = mdconst::extract_or_null<ConstantInt>(
          Into.getModuleFlag("amdhsa_code_object_version")))
    return Version->getZExtValue() >= Version5 ? New() : Old();
  static constexpr StringLiteral Name = "__oclc_ABI_version";
  Type *Word = Builder.getInt32Ty();
  Constant *Version = Into.getOrInsertGlobal(Name, Word, [&] {
    return new GlobalVariable(
        Into, Word, false, GlobalValue::ExternalLinkage, nullptr, Name, nullptr,
        GlobalValue::NotThreadLocal, AMDGPUAS::CONSTANT_ADDRESS);
  });
  Value *IsNew =
      Builder.CreateICmpSGE(Builder.CreateAlignedLoad(Word, Version, Align(4)),
                            Builder.getInt32(Version5));
  Value *IfNew = New();
  return Builder.CreateSelect(IsNew, IfNew, Old());
}

static LoadInst *load(IRBuilderBase &Builder, const Field &Wanted,
                      unsigned Axis = 0) {
  auto At = [&](Place Where) {
    return Builder.CreateConstGEP1_32(Builder.getInt8Ty(),
                                      baseAddress(Builder, Where.Base),
                                      Where.Offset + Axis * Wanted.Bytes);
  };
  auto Old = [&] { return At(Wanted.InVersion4); };
  auto New = [&] { return At(Wanted.InVersion5); };
  LoadInst *Load = Builder.CreateAlignedLoad(
      Builder.getIntNTy(8 * Wanted.Bytes),
      Wanted.InVersion4 == Wanted.InVersion5 ? New()
                                             : byVersion(Builder, Old, New),
      Align(Wanted.Bytes));
  MDNode *Empty = MDNode::get(Builder.getContext(), {});
  Load->setMetadata(LLVMContext::MD_invariant_load, Empty);
  if (&Wanted != &GridSize) // As in stock Clang.
    Load->setMetadata(LLVMContext::MD_noundef, Empty);
  return Load;
}

/// \p End is one past the largest size, or zero if there is no limit.
template <const Field &Wanted, unsigned End>
static Value *loadSize(IRBuilderBase &Builder, unsigned Axis) {
  LoadInst *Size = load(Builder, Wanted, Axis);
  unsigned Bits = 8 * Wanted.Bytes;
  Size->setMetadata(LLVMContext::MD_range,
                    MDBuilder(Builder.getContext())
                        .createRange(APInt(Bits, 1), APInt(Bits, End)));
  return Size;
}

static constexpr auto GroupSizeAlong = loadSize<GroupSize, MaxGroupSize + 1>;
static constexpr auto GridSizeAlong = loadSize<GridSize, 0>;

template <const Field &Wanted, Instruction::BinaryOps Division>
static Value *divideGrid(IRBuilderBase &Builder, unsigned Axis) {
  Type *Word = Builder.getInt32Ty();
  return byVersion(
      Builder,
      [&] {
        Value *Group = Builder.CreateZExt(GroupSizeAlong(Builder, Axis), Word);
        return Builder.CreateBinOp(Division, GridSizeAlong(Builder, Axis),
                                   Group);
      },
      [&] { return Builder.CreateZExt(load(Builder, Wanted, Axis), Word); });
}

static Value *globalOffset(IRBuilderBase &Builder, unsigned Axis) {
  return load(Builder, GlobalOffset, Axis);
}

/// Every load is from a constant place, so that it can be folded.
template <auto Read> static Outcome alongAxis(const Step &S) {
  if (S[0].integer())
    return Operand::of(Read(S.Builder, S.number(0)));
  Value *Chosen = Read(S.Builder, 0);
  for (unsigned Axis : {1, 2}) {
    Value *Next = Read(S.Builder, Axis);
    Chosen = S.Builder.CreateSelect(
        S.Builder.CreateICmpEQ(S[0].Val, ConstantInt::get(S[0].Ty, Axis)), Next,
        Chosen);
  }
  return Operand::of(Chosen);
}

static Outcome dimensions(const Step &S) {
  return Operand::of(S.Builder.CreateAnd(load(S.Builder, Dimensions), 3));
}

static Outcome dispatchPacket(const Step &S) {
  return Operand::of(baseAddress(S.Builder, Packet));
}

static bool isKernel(const Function &Code) {
  return Code.getCallingConv() == CallingConv::AMDGPU_KERNEL;
}

/// In OpenCL, one file that forbids partial groups does so for the program.
static Outcome groupsAreFull(const Step &S) {
  auto Kernel = find_if(S.module(), isKernel);
  return Operand::of(S.Builder.getInt1(
      Kernel != S.module().end() &&
      Kernel->getFnAttribute("uniform-work-group-size").getValueAsBool()));
}

ArrayRef<Operation> dispatchHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"amdgpu.dispatchPacket", {}, dispatchPacket},
      {"amdgpu.dimensions", {}, dimensions},
      {"amdgpu.groupsAreFull", {}, groupsAreFull},
      {"amdgpu.groupSize", {Value}, alongAxis<GroupSizeAlong>},
      {"amdgpu.gridSize", {Value}, alongAxis<GridSizeAlong>},
      {"amdgpu.globalOffset", {Value}, alongAxis<globalOffset>},
      {"amdgpu.fullGroups",
       {Value},
       alongAxis<divideGrid<FullGroups, Instruction::UDiv>>},
      {"amdgpu.remainder",
       {Value},
       alongAxis<divideGrid<Remainder, Instruction::URem>>},
  };
  return Table;
}

Value *loadPrintfBuffer(IRBuilderBase &Builder) {
  return Builder.CreateIntToPtr(load(Builder, PrintfBuffer),
                                Builder.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS));
}

std::optional<unsigned> axisOfGroupSize(const LoadInst &Load) {
  if (!Load.isSimple() || !Load.getType()->isIntegerTy(8 * GroupSize.Bytes))
    return std::nullopt;
  int64_t Offset = 0;
  const auto *Base = dyn_cast<IntrinsicInst>(GetPointerBaseWithConstantOffset(
      Load.getPointerOperand(), Offset, Load.getDataLayout()));
  // Version 4 has other data at the later place, but never so narrow.
  for (Place Where : {GroupSize.InVersion4, GroupSize.InVersion5})
    for (unsigned Axis : seq(3))
      if (Base && Base->getIntrinsicID() == Where.Base &&
          Offset == Where.Offset + Axis * GroupSize.Bytes)
        return Axis;
  return std::nullopt;
}

} // namespace lanes::amdgpu
