#include "Libraries/Arm/Repairs.h"
#include "Evaluator/Evaluator.h"
#include "Libraries/Arm/Hooks.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace lanes::arm {

/// \p X by way of an empty statement, which costs no instruction.
static Value *hide(IRBuilderBase &Builder, Value *X) {
  Type *Ty = X->getType();
  CallInst *Same = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Ty, Ty, false), "",
                     Ty->isIntOrIntVectorTy(1) ? "=@3Upa,0" : "=w,0",
                     /*hasSideEffects=*/false),
      X);
  Same->setDoesNotAccessMemory();
  Same->setDoesNotThrow();
  Same->addFnAttr(Attribute::WillReturn);
  return Same;
}

/// LLVM simplifies a division as if its divisor could not be zero, but leaves
/// one by a constant zero alone.
static Outcome hideDivisor(const Step &S) {
  if (S.Engine.emulates() || isa<Constant>(S[0].Val))
    return S[0];
  return S[0].with(hide(S.Builder, S[0].Val));
}

ArrayRef<Operation> repairHooks() {
  static constexpr Operation Table[] = {
      {"sveHideDivisor", {Slot::Value}, hideDivisor}};
  return Table;
}

static bool mayBecomePtrue(const Value *X, bool IsFinal) {
  const auto *Made = dyn_cast<IntrinsicInst>(X);
  if (!Made)
    return isa<Constant>(X) || !IsFinal;
  // That covers a pattern, and a `while` between two constants.
  return all_of(Made->args(), [&](const Value *Operand) {
    return isa<ConstantInt>(Operand) ||
           (Operand->getType()->isIntOrIntVectorTy(1) &&
            mayBecomePtrue(Operand, IsFinal));
  });
}

bool hideTestedPredicates(Module &Whole, bool IsFinal) {
  bool IsChanged = false;
  for (StringRef Kind : {"any", "first", "last"})
    if (Function *Test = Whole.getFunction(
            ("llvm.aarch64.sve.ptest." + Kind + ".nxv16i1").str()))
      for (User *Call : Test->users()) {
        Use &Tested = Call->getOperandUse(1);
        if (Tested == Call->getOperand(0) || !mayBecomePtrue(Tested, IsFinal))
          continue;
        IRBuilder<> Builder(cast<Instruction>(Call));
        Tested = hide(Builder, Tested);
        IsChanged = true;
      }
  return IsChanged;
}

namespace {

struct PredicateTestRepair : PassInfoMixin<PredicateTestRepair> {
  PreservedAnalyses run(Module &Whole, ModuleAnalysisManager &) const {
    return hideTestedPredicates(Whole, IsFinal) ? PreservedAnalyses::none()
                                                : PreservedAnalyses::all();
  }

  bool IsFinal;
};

} // namespace

void registerRepairs(PassBuilder &Builder) {
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes,
                                             OptimizationLevel,
                                             ThinOrFullLTOPhase Phase) {
    Passes.addPass(PredicateTestRepair{{}, Phase == ThinOrFullLTOPhase::None});
  });
}

} // namespace lanes::arm
