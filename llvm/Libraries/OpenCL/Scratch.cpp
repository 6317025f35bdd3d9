#include "Libraries/OpenCL/Scratch.h"
#include "Libraries/OpenCL/Users.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace lanes::opencl {

static constexpr StringLiteral ScratchName = "lanes.collective";
/// 1024 work-items are 32 waves at most.
static constexpr unsigned MaxWaves = 32;
/// More than any GPU's local memory, so only address 0 is aligned to it.
static constexpr uint64_t PinnedAlignment = 1 << 20;

GlobalVariable *getOrInsertScratch(Module &Module) {
  Type *Room = ArrayType::get(Type::getInt64Ty(Module.getContext()), MaxWaves);
  return Module.getOrInsertGlobal(ScratchName, Room, [&] {
    auto *Memory = new GlobalVariable(
        Module, Room, false, GlobalValue::InternalLinkage,
        PoisonValue::get(Room), ScratchName, nullptr,
        GlobalValue::NotThreadLocal, AMDGPUAS::LOCAL_ADDRESS);
    Memory->setAlignment(Align(8));
    return Memory;
  });
}

bool isScratch(const GlobalVariable &Variable) {
  return Variable.getName() == ScratchName;
}

static bool isKernel(const Function *Code) {
  return Code->getCallingConv() == CallingConv::AMDGPU_KERNEL;
}

/// An operand bundle is how LLVM itself keeps local memory for a callee.
static void setAside(Function &Kernel, GlobalVariable &Scratch) {
  IRBuilder<> Builder(&*Kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  CallInst *Use = Builder.CreateCall(
      Intrinsic::getOrInsertDeclaration(Kernel.getParent(),
                                        Intrinsic::donothing),
      {}, OperandBundleDef("ExplicitUse", ArrayRef<Value *>(&Scratch)));
  // It must stay, but not pass for a store that the kernel's loads could see.
  Use->setOnlyAccessesInaccessibleMemory();
}

void pinScratchForOtherFiles(Module &Module,
                             ArrayRef<Function *> DefinedElsewhere) {
  SetVector<Function *> Needy(DefinedElsewhere.begin(), DefinedElsewhere.end());
  if (GlobalVariable *Scratch = Module.getNamedGlobal(ScratchName))
    addUsers(*Scratch, Needy);
  for (size_t Next = 0; Next < Needy.size(); ++Next)
    addUsers(*Needy[Next], Needy);
  if (all_of(Needy, [](const Function *Code) {
        return isKernel(Code) || Code->hasLocalLinkage();
      }))
    return;
  GlobalVariable *Scratch = getOrInsertScratch(Module);
  Scratch->replaceAllUsesWith(Constant::getNullValue(Scratch->getType()));
  Scratch->setAlignment(Align(PinnedAlignment));
  for (Function *Kernel : make_filter_range(Needy, isKernel))
    if (!Kernel->isDeclaration())
      setAside(*Kernel, *Scratch);
  if (Scratch->use_empty())
    Scratch->eraseFromParent();
}

} // namespace lanes::opencl
