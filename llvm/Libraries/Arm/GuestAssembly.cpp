#include "Libraries/Arm/GuestAssembly.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::arm {

/// Each output is the input that shares its register, or else zero.
static Value *passThrough(IRBuilderBase &Builder, CallInst &Call,
                          const InlineAsm &Assembly) {
  InlineAsm::ConstraintInfoVector Constraints = Assembly.ParseConstraints();
  Value *Result = Constant::getNullValue(Call.getType());
  auto *Several = dyn_cast<StructType>(Call.getType());
  unsigned Output = 0;
  for (const InlineAsm::ConstraintInfo &Each : Constraints) {
    if (Each.Type != InlineAsm::isOutput || Each.isIndirect)
      continue;
    unsigned Place = Output++;
    if (!Each.hasMatchingInput())
      continue;
    Value *Input = Call.getArgOperand(
        count_if(ArrayRef(Constraints).take_front(Each.MatchingInput),
                 std::mem_fn(&InlineAsm::ConstraintInfo::hasArg)));
    if (Input->getType()->isFPOrFPVectorTy())
      Input = Builder.CreateArithmeticFence(Input, Input->getType());
    Input = Builder.CreateBitOrPointerCast(
        Input, Several ? Several->getElementType(Place) : Call.getType());
    Result = Several ? Builder.CreateInsertValue(Result, Input, Place) : Input;
  }
  return Result;
}

static void remove(CallInst &Call, const InlineAsm &Assembly) {
  IRBuilder<> Builder(&Call);
  if (!Assembly.getAsmString().trim().empty())
    Call.getContext().diagnose(
        DiagnosticInfoInlineAsm(Call, "Arm's assembly cannot run natively"));
  else if (!Call.doesNotAccessMemory())
    Builder.CreateFence(AtomicOrdering::SequentiallyConsistent,
                        SyncScope::SingleThread);
  if (!Call.use_empty())
    Call.replaceAllUsesWith(passThrough(Builder, Call, Assembly));
  Call.eraseFromParent();
}

void removeGuestAssembly(Module &Module) {
  for (Function &Each : Module)
    for (Instruction &Inst : make_early_inc_range(instructions(Each)))
      if (auto *Call = dyn_cast<CallInst>(&Inst))
        if (auto *Assembly = dyn_cast<InlineAsm>(Call->getCalledOperand());
            Assembly &&
            Assembly->getConstraintString().contains(GuestConstraint))
          remove(*Call, *Assembly);
}

} // namespace lanes::arm
