#include "Libraries/Arm/PinRelease.h"
#include "Libraries/Arm/StrictFloats.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"

using namespace llvm;

namespace lanes::arm {

using Instructions = SmallPtrSet<const Instruction *, 32>;

static bool isPin(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->hasFnAttr(RoundingPin);
}

static bool mayChangeMode(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || isPin(I) || isa<ConstrainedFPIntrinsic>(I))
    return false;
  const auto *Known = dyn_cast<IntrinsicInst>(Call);
  return !(Known && Known->isAssumeLikeIntrinsic()) &&
         isModSet(Call->getMemoryEffects().getModRef(
             IRMemLocation::InaccessibleMem));
}

/// What may run in another mode than the one at the function's entry.
static Instructions afterChanges(const Function &Body) {
  SmallVector<const Instruction *> Work;
  auto AddNext = [&](const Instruction &I) {
    if (!I.isTerminator())
      Work.push_back(I.getNextNode());
    else
      for (const BasicBlock *Next : successors(&I))
        Work.push_back(&Next->front());
  };
  for (const Instruction &I : instructions(Body))
    if (mayChangeMode(I))
      AddNext(I);
  Instructions Later;
  while (!Work.empty())
    if (const Instruction *I = Work.pop_back_val(); Later.insert(I).second)
      AddNext(*I);
  return Later;
}

/// What could sink into \p Later, by way of its users.
static Instructions feeding(const Function &Body, const Instructions &Later) {
  SmallVector<const Value *> Work;
  for (const Instruction &I : instructions(Body))
    for (const Use &Operand : I.operands()) {
      const auto *Phi = dyn_cast<PHINode>(&I);
      if (Later.contains(Phi ? Phi->getIncomingBlock(Operand)->getTerminator()
                             : &I))
        Work.push_back(Operand);
    }
  Instructions Feeders;
  while (!Work.empty())
    if (const auto *I = dyn_cast<Instruction>(Work.pop_back_val());
        I && !isa<PHINode>(I) && !mayChangeMode(*I) && Feeders.insert(I).second)
      append_range(Work, I->operand_values());
  return Feeders;
}

static bool releasePins(Function &Body) {
  Instructions Later = afterChanges(Body), Feeders = feeding(Body, Later);
  SmallVector<Instruction *> Needless;
  for (Instruction &I : instructions(Body))
    if (isPin(I) && !Later.contains(&I) &&
        (cast<CallInst>(I).getFnAttr(RoundingPin).getValueAsString() ==
             OperandRole ||
         !Feeders.contains(dyn_cast<Instruction>(I.getOperand(0)))))
      Needless.push_back(&I);
  for (Instruction *Pin : Needless) {
    if (!Pin->use_empty())
      Pin->replaceAllUsesWith(Pin->getOperand(0));
    Pin->eraseFromParent();
  }
  return !Needless.empty();
}

namespace {

struct PinRelease : PassInfoMixin<PinRelease> {
  static PreservedAnalyses run(Function &Body,
                               FunctionAnalysisManager &Analyses) {
    if (!Body.hasFnAttribute(Attribute::StrictFP) || !releasePins(Body))
      return PreservedAnalyses::all();
    Analyses.invalidate(Body, PreservedAnalyses::none());
    FunctionPassManager Tidy;
    Tidy.addPass(EarlyCSEPass());
    Tidy.addPass(InstCombinePass());
    Tidy.run(Body, Analyses);
    return PreservedAnalyses::none();
  }
};

} // namespace

void registerPinRelease(PassBuilder &Builder) {
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes,
                                             OptimizationLevel,
                                             ThinOrFullLTOPhase Phase) {
    // The linker may yet inline a function beside a change of mode.
    if (Phase == ThinOrFullLTOPhase::None)
      Passes.addPass(createModuleToFunctionPassAdaptor(PinRelease()));
  });
}

} // namespace lanes::arm
