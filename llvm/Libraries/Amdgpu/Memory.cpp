// What AMDGPU's fences, atomics and pointers need beyond the general
// operations.

#include "Libraries/Amdgpu/AtomicOptions.h"
#include "Libraries/Amdgpu/Hooks.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/MemoryModelRelaxationAnnotations.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace lanes::amdgpu {

/// Limits the fence that was just built to the named address spaces, if any.
static Outcome limitFence(const Step &S) {
  SmallVector<MMRAMetadata::TagT, 2> Tags;
  for (size_t Index = 0; Index < S.Operands.size(); ++Index)
    Tags.emplace_back("amdgpu-synchronize-as", S.text(Index));
  sort(Tags);
  Tags.erase(unique(Tags), Tags.end());
  cast<FenceInst>(*std::prev(S.Builder.GetInsertPoint()))
      .setMetadata(LLVMContext::MD_mmra,
                   MMRAMetadata::getMD(S.Builder.getContext(), Tags));
  return S.nothing();
}

/// Each waiver spares some GPU a compare-and-swap loop.
static void waive(AtomicRMWInst &Update, bool FineGrainedMemory,
                  bool RemoteMemory, bool Denormals) {
  MDNode *Empty = MDNode::get(Update.getContext(), {});
  if (FineGrainedMemory)
    Update.setMetadata("amdgpu.no.fine.grained.memory", Empty);
  if (RemoteMemory)
    Update.setMetadata("amdgpu.no.remote.memory", Empty);
  if (Denormals && Update.getOperation() == AtomicRMWInst::FAdd &&
      Update.getType()->isFloatTy())
    Update.setMetadata("amdgpu.ignore.denormal.mode", Empty);
}

/// Takes an atomicrmw or a cmpxchg that is not to private memory.
static Outcome asOptionsAllow(const Step &S) {
  if (!S.module().getTargetTriple().isAMDGCN())
    return S[0];
  auto *Atomic = cast<Instruction>(S[0].Val);
  if (Atomic->getOperand(0)->getType()->getPointerAddressSpace() ==
      AMDGPUAS::FLAT_ADDRESS)
    Atomic->setMetadata(
        LLVMContext::MD_noalias_addrspace,
        MDBuilder(Atomic->getContext())
            .createRange(APInt(32, AMDGPUAS::PRIVATE_ADDRESS),
                         APInt(32, AMDGPUAS::PRIVATE_ADDRESS + 1)));
  const Function &Caller = *Atomic->getFunction();
  if (auto *Update = dyn_cast<AtomicRMWInst>(Atomic))
    waive(*Update, !Caller.hasFnAttribute(AtomicsOnFineGrainedMemory),
          !Caller.hasFnAttribute(AtomicsOnRemoteMemory),
          Caller.hasFnAttribute(AtomicsIgnoreDenormals));
  return S[0];
}

/// Takes an atomicrmw, its pointer and whether it is volatile in any case.
/// Waives the guarantees that would make LLVM expand it to a loop.
static Outcome hardwareAtomic(const Step &S) {
  auto *Update = cast<AtomicRMWInst>(S[0].Val);
  Update->setVolatile(S[1].PointsToVolatile || S.number(2));
  if (Update->getPointerAddressSpace() != AMDGPUAS::LOCAL_ADDRESS)
    waive(*Update, /*FineGrainedMemory=*/true, /*RemoteMemory=*/false,
          /*Denormals=*/true);
  return S[0];
}

/// LLVM's name for a __MEMORY_SCOPE_* value.
static Outcome scopeName(const Step &S) {
  static constexpr StringLiteral Names[] = {
      "", "agent", "workgroup", "wavefront", "singlethread", "cluster"};
  // As in stock Clang, any other number means the whole system.
  auto Scope = uint64_t(S.number(0));
  return Operand::text(Names[Scope < std::size(Names) ? Scope : 0]);
}

static Outcome metadata(const Step &S) {
  LLVMContext &Context = S.Builder.getContext();
  return Operand::of(MetadataAsValue::get(
      Context, MDNode::get(Context, MDString::get(Context, S.text(0)))));
}

static std::string describeSpace(unsigned Space) {
  switch (Space) {
  case AMDGPUAS::GLOBAL_ADDRESS:
    return "global memory";
  case AMDGPUAS::LOCAL_ADDRESS:
    return "local memory";
  case AMDGPUAS::CONSTANT_ADDRESS:
    return "constant memory";
  case AMDGPUAS::PRIVATE_ADDRESS:
    return "private memory";
  default:
    return "address space " + std::to_string(Space);
  }
}

static Outcome onlyIn(const Step &S) {
  unsigned Space = S[0].Ty->getPointerAddressSpace();
  for (size_t Index = 1; Index < S.Operands.size(); ++Index)
    if (S.number(Index) == Space)
      return S[0];
  return createStringError("the pointer may not be to " + describeSpace(Space));
}

ArrayRef<Operation> memoryHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"amdgpu.limitFence", {Anything}, limitFence},
      {"amdgpu.hardwareAtomic", {Value, Value, Number}, hardwareAtomic},
      {"amdgpu.asOptionsAllow", {Value}, asOptionsAllow},
      {"amdgpu.scopeName", {Number}, scopeName},
      {"amdgpu.metadata", {Text}, metadata},
      {"amdgpu.onlyIn", {Value, Values}, onlyIn},
  };
  return Table;
}

} // namespace lanes::amdgpu
