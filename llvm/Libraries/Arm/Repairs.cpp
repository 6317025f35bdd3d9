#include "Libraries/Arm/Repairs.h"
#include "Evaluator/Evaluator.h"
#include "Libraries/Arm/EmptyAsm.h"
#include "Libraries/Arm/Hooks.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace lanes::arm {

/// LLVM simplifies a division as if its divisor could not be zero, but leaves
/// one by a constant zero alone. It takes the most negative divisor for a
/// positive power of two.
static Outcome hideDivisor(const Step &S) {
  if (S.Engine.emulates() ||
      (isa<Constant>(S[0].Val) && !match(S[0].Val, m_SignMask())))
    return S[0];
  return S[0].with(emitEmptyAsm(S.Builder, S[0].Val));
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

/// The back end tests an svptrue_b8() without its governing predicate.
static bool hideTestedPredicates(Module &Whole, bool IsFinal) {
  bool IsChanged = false;
  for (StringRef Kind : {"any", "first", "last"})
    if (Function *Test = Whole.getFunction(
            ("llvm.aarch64.sve.ptest." + Kind + ".nxv16i1").str()))
      for (User *Call : Test->users()) {
        Use &Tested = Call->getOperandUse(1);
        if (Tested == Call->getOperand(0) || !mayBecomePtrue(Tested, IsFinal))
          continue;
        IRBuilder<> Builder(cast<Instruction>(Call));
        Tested = emitEmptyAsm(Builder, Tested);
        IsChanged = true;
      }
  return IsChanged;
}

/// The operand that the instruction has as a register plus an offset.
static std::optional<unsigned> sliceOperand(const Function &Callee) {
  Intrinsic::ID ID = Callee.getIntrinsicID();
  if (ID == Intrinsic::aarch64_sme_ldr || ID == Intrinsic::aarch64_sme_str ||
      (ID != Intrinsic::aarch64_sve_psel &&
       !Callee.getName().starts_with("llvm.aarch64.sme.")))
    return std::nullopt;
  for (const Argument &Each : reverse(Callee.args()))
    if (Each.getType()->isIntegerTy(32) &&
        !Each.hasAttribute(Attribute::ImmArg))
      return Each.getArgNo();
  return std::nullopt;
}

/// For a small constant slice, the back end may leave that register unset.
static bool hideSlices(Module &Whole, bool IsFinal) {
  constexpr unsigned LargestOffset = 15;
  // One for each function, so that its slices share a register.
  DenseMap<Function *, Value *> Zeros;
  bool IsChanged = false;
  for (Function &Callee : Whole) {
    std::optional<unsigned> Place = sliceOperand(Callee);
    if (!Place)
      continue;
    for (User *Each : Callee.users()) {
      auto *Call = cast<Instruction>(Each);
      Use &Slice = Call->getOperandUse(*Place);
      IRBuilder<> Builder(Call);
      if (auto *Known = dyn_cast<ConstantInt>(Slice)) {
        if (Known->isZero() || Known->getZExtValue() > LargestOffset)
          continue;
        Value *&Zero = Zeros[Call->getFunction()];
        if (!Zero) {
          IRBuilder<> AtEntry(&*Call->getFunction()
                                    ->getEntryBlock()
                                    .getFirstNonPHIOrDbgOrAlloca());
          Zero = emitEmptyAsm(AtEntry, Builder.getInt32(0));
        }
        Slice = Builder.CreateAdd(Zero, Known);
      } else if (IsFinal) {
        continue;
      } else if (Value *Base;
                 match(Slice.get(),
                       m_AddLike(m_Value(Base), m_ConstantInt(Known)))) {
        Slice = Builder.CreateAdd(emitEmptyAsm(Builder, Base), Known);
      } else {
        Slice = emitEmptyAsm(Builder, Slice);
      }
      IsChanged = true;
    }
  }
  return IsChanged;
}

bool hideOperands(Module &Whole, bool IsFinal) {
  bool IsChanged = hideTestedPredicates(Whole, IsFinal);
  return hideSlices(Whole, IsFinal) || IsChanged;
}

namespace {

struct OperandRepair : PassInfoMixin<OperandRepair> {
  PreservedAnalyses run(Module &Whole, ModuleAnalysisManager &) const {
    return hideOperands(Whole, IsFinal) ? PreservedAnalyses::none()
                                        : PreservedAnalyses::all();
  }

  bool IsFinal;
};

} // namespace

void registerRepairs(PassBuilder &Builder) {
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes,
                                             OptimizationLevel,
                                             ThinOrFullLTOPhase Phase) {
    Passes.addPass(OperandRepair{{}, Phase == ThinOrFullLTOPhase::None});
  });
}

} // namespace lanes::arm
