#include "Libraries/OpenCL/RequiredSize.h"
#include "Libraries/Amdgpu/Dispatch.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace lanes::opencl {

/// That of \p Code, or else that of all its callers. Null if there is none.
static const MDNode *requiredSize(const Function &Code, unsigned Depth = 8) {
  const MDNode *Required = Code.getMetadata("reqd_work_group_size");
  if (Required || !Depth || !Code.hasLocalLinkage() || Code.hasAddressTaken())
    return Required;
  for (const User *Each : Code.users()) {
    const auto *Call = dyn_cast<CallBase>(Each);
    const MDNode *OfCaller =
        Call ? requiredSize(*Call->getFunction(), Depth - 1) : nullptr;
    if (!OfCaller || (Required && Required != OfCaller))
      return nullptr;
    Required = OfCaller;
  }
  return Required;
}

namespace {

struct FoldGroupSizes : PassInfoMixin<FoldGroupSizes> {
  static PreservedAnalyses run(Function &Code, FunctionAnalysisManager &) {
    const MDNode *Required = Code.getParent()->getTargetTriple().isAMDGCN()
                                 ? requiredSize(Code)
                                 : nullptr;
    if (!Required)
      return PreservedAnalyses::all();
    for (Instruction &Each : instructions(Code))
      if (auto *Load = dyn_cast<LoadInst>(&Each))
        if (std::optional<unsigned> Axis = amdgpu::axisOfGroupSize(*Load))
          Load->replaceAllUsesWith(ConstantInt::get(
              Load->getType(),
              mdconst::extract<ConstantInt>(Required->getOperand(*Axis))
                  ->getValue()
                  .zextOrTrunc(Load->getType()->getIntegerBitWidth())));
    return PreservedAnalyses::allInSet<CFGAnalyses>();
  }
};

} // namespace

void foldRequiredGroupSizes(PassBuilder &Passes) {
  Passes.registerPeepholeEPCallback(
      [](FunctionPassManager &Pipeline, OptimizationLevel) {
        Pipeline.addPass(FoldGroupSizes());
      });
}

} // namespace lanes::opencl
