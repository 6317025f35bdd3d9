#include "Lowering/LatePasses.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace lanes {
namespace {

template <typename Unit> struct LatePass : PassInfoMixin<LatePass<Unit>> {
  explicit LatePass(std::function<bool(Unit &)> Step) : Step(std::move(Step)) {}

  PreservedAnalyses run(Unit &Code, AnalysisManager<Unit> &) {
    return Step(Code) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }

  std::function<bool(Unit &)> Step;
};

} // namespace

void registerLatePasses(PassBuilder &Builder,
                        std::shared_ptr<std::optional<ModuleLowering>> Lowering,
                        bool WaitsForImmediates) {
  auto AddStep = [=](bool (ModuleLowering::*Step)()) {
    return
        [=](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
          Passes.addPass(LatePass<Module>(
              [=](Module &) { return *Lowering && (**Lowering.*Step)(); }));
        };
  };
  Builder.registerOptimizerLastEPCallback(AddStep(&ModuleLowering::finish));
  if (!WaitsForImmediates)
    return;
  Builder.registerPeepholeEPCallback(
      [=](FunctionPassManager &Passes, OptimizationLevel) {
        Passes.addPass(LatePass<Function>([=](Function &Caller) {
          return *Lowering && (*Lowering)->lowerKnown(Caller);
        }));
      });
  // Inlining and full unrolling are over by then.
  Builder.registerOptimizerEarlyEPCallback(
      AddStep(&ModuleLowering::lowerUnknown));
}

} // namespace lanes
