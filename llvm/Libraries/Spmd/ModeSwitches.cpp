#include "Libraries/Spmd/ModeSwitches.h"
#include "Libraries/Spmd/Marks.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace lanes::spmd {

static bool isReal(const Value *Operand) {
  return Operand->getType()->isFPOrFPVectorTy();
}

static void promoteLocals(Function &Caller, DominatorTree &Dominators) {
  SmallVector<AllocaInst *, 16> Locals;
  for (Instruction &Each : Caller.getEntryBlock())
    if (auto *Local = dyn_cast<AllocaInst>(&Each);
        Local && isAllocaPromotable(Local))
      Locals.push_back(Local);
  PromoteMemToReg(Locals, Dominators);
}

/// Leaves as an instruction all that must cross a switch, and no more: integer
/// constants stay known, and real ones are named where nothing else would hold
/// their user in place.
static void nameInputs(Function &Caller) {
  BasicBlock &Entry = Caller.getEntryBlock();
  auto Name = [&](Value *Input) {
    return new FreezeInst(Input, "", Entry.getFirstNonPHIOrDbgOrAlloca());
  };
  for (Instruction &Each : make_early_inc_range(instructions(Caller))) {
    if (none_of(Each.operands(), isReal)) {
      if (Constant *Known =
              ConstantFoldInstruction(&Each, Caller.getDataLayout()))
        Each.replaceAllUsesWith(Known);
    } else if (isa<CallBase, BinaryOperator, FCmpInst, CastInst>(Each) &&
               (all_of(Each.operands(), IsaPred<Constant>) ||
                (isa<CallBase>(Each) && !isa<IntrinsicInst>(Each)))) {
      for (Use &Operand : Each.operands())
        if (isReal(Operand) && isa<Constant>(Operand))
          Operand = Name(Operand);
    }
  }
  for (Argument &Parameter : Caller.args())
    if (!Parameter.getType()->isPointerTy()) {
      Instruction *Copy = Name(&Parameter);
      Parameter.replaceUsesWithIf(
          Copy, [&](const Use &Each) { return Each.getUser() != Copy; });
    }
}

static Instruction &after(CallBase &Switch) {
  auto *Invoke = dyn_cast<InvokeInst>(&Switch);
  return Invoke ? Invoke->getNormalDest()->front() : *Switch.getNextNode();
}

static bool crosses(Instruction &Made, CallBase &Switch,
                    const DominatorTree &Dominators) {
  if (!Made.getType()->isSized() || !Dominators.dominates(&Made, &Switch))
    return false;
  bool IsUsedAfter = false, IsUsedBefore = !isa<AllocaInst>(Made);
  for (User *Each : Made.users()) {
    auto *At = cast<Instruction>(Each);
    if (auto *Lifetime = dyn_cast<LifetimeIntrinsic>(At)) {
      bool Starts = Lifetime->getIntrinsicID() == Intrinsic::lifetime_start;
      if (Dominators.dominates(At, &Switch) != Starts)
        return false;
      continue;
    }
    IsUsedAfter = IsUsedAfter || isPotentiallyReachable(&after(Switch), At,
                                                        nullptr, &Dominators);
    IsUsedBefore = IsUsedBefore ||
                   isPotentiallyReachable(At, &Switch, nullptr, &Dominators);
  }
  return IsUsedBefore && IsUsedAfter;
}

static Value *spill(Value *Kept, CallBase &Switch) {
  BasicBlock &Entry = Switch.getFunction()->getEntryBlock();
  Value *Slot =
      IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Kept->getType());
  IRBuilder<>(&Switch).CreateStore(Kept, Slot, /*isVolatile=*/true);
  return Slot;
}

static void clobberMemory(Instruction &Next) {
  IRBuilder<> Builder(&Next);
  Builder
      .CreateCall(InlineAsm::get(FunctionType::get(Builder.getVoidTy(), false),
                                 "", "~{memory}", /*hasSideEffects=*/true))
      ->setDoesNotThrow();
}

static void fence(Function &Caller, ArrayRef<CallBase *> Switches) {
  for (CallBase *Switch : Switches)
    if (auto *Invoke = dyn_cast<InvokeInst>(Switch))
      SplitBlockPredecessors(Invoke->getNormalDest(), Invoke->getParent(), "");
  DominatorTree Dominators(Caller);
  promoteLocals(Caller, Dominators);
  nameInputs(Caller);

  MapVector<Value *, SmallVector<CallBase *, 2>> Crossings;
  for (CallBase *Switch : Switches) {
    for (Argument &Parameter : Caller.args())
      if (Parameter.getType()->isPointerTy())
        Crossings[&Parameter].push_back(Switch);
    for (Instruction &Each : instructions(Caller))
      if (crosses(Each, *Switch, Dominators))
        Crossings[&Each].push_back(Switch);
  }

  for (auto &[Kept, Crossed] : Crossings) {
    // Once a pointer has escaped, the switch may touch what it points to.
    if (Kept->getType()->isPointerTy()) {
      for (CallBase *Switch : Crossed)
        spill(Kept, *Switch);
      continue;
    }
    Type *Ty = Kept->getType();
    AllocaInst *Variable = DemoteRegToStack(*cast<Instruction>(Kept));
    for (CallBase *Switch : Crossed) {
      Value *Slot =
          spill(IRBuilder<>(Switch).CreateLoad(Ty, Variable), *Switch);
      IRBuilder<> Builder(&after(*Switch));
      Builder.CreateStore(Builder.CreateLoad(Ty, Slot, /*isVolatile=*/true),
                          Variable);
    }
  }
  for (CallBase *Switch : Switches)
    if (Switch->hasMetadata(SwitchMark)) {
      clobberMemory(*Switch);
      clobberMemory(after(*Switch));
    }
}

void fenceModeSwitches(Module &Unit) {
  MapVector<Function *, SmallVector<CallBase *, 2>> Switches;
  for (Function &Callee : Unit)
    if (Callee.isTargetIntrinsic())
      for (User *Each : Callee.users())
        if (auto *Call = cast<CallBase>(Each); Call->hasMetadata(SwitchMark))
          Switches[Call->getFunction()].push_back(Call);
  for (size_t Next = 0; Next < Switches.size(); ++Next) {
    SmallVector<Value *, 2> Names = {Switches.begin()[Next].first};
    while (!Names.empty())
      for (Use &Each : Names.pop_back_val()->uses()) {
        auto *Call = dyn_cast<CallBase>(Each.getUser());
        if (Call && Call->isCallee(&Each) && !Call->isMustTailCall())
          Switches[Call->getFunction()].push_back(Call);
        else if (isa<GlobalAlias>(Each.getUser()))
          Names.push_back(Each.getUser());
      }
  }
  for (auto &[Caller, Calls] : Switches)
    if (!Caller->hasOptNone())
      fence(*Caller, Calls);
}

} // namespace lanes::spmd
