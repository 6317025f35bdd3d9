#include "Libraries/Spmd/Passes.h"
#include "Libraries/Spmd/Access.h"
#include "Libraries/Spmd/Marks.h"
#include "Libraries/Spmd/Rewriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/DeadStoreElimination.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace llvm;

namespace lanes::spmd {
namespace {

struct SealAccessesPass : PassInfoMixin<SealAccessesPass> {
  PreservedAnalyses run(Module &Unit, ModuleAnalysisManager &);
};

struct RewriteAccessesPass : PassInfoMixin<RewriteAccessesPass> {
  PreservedAnalyses run(Module &Unit, ModuleAnalysisManager &Analyses);
  /// No back end knows a sealed call.
  static bool isRequired() { return true; }
};

} // namespace

PreservedAnalyses SealAccessesPass::run(Module &Unit, ModuleAnalysisManager &) {
  SmallVector<CallInst *> Marked;
  for (Function &Callee : Unit)
    if (is_contained<Intrinsic::ID>(
            {Intrinsic::masked_load, Intrinsic::masked_store,
             Intrinsic::masked_gather, Intrinsic::masked_scatter},
            Callee.getIntrinsicID()))
      for (User *Each : Callee.users())
        if (auto *Call = cast<CallInst>(Each); Call->hasMetadata(AccessMark))
          Marked.push_back(Call);
  for (CallInst *Call : Marked)
    Access::seal(*Call);
  return Marked.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
}

/// The new loads and stores have missed the passes that simplify others.
static FunctionPassManager cleanUp() {
  FunctionPassManager Passes;
  Passes.addPass(InstCombinePass());
  Passes.addPass(SROAPass(SROAOptions::PreserveCFG));
  Passes.addPass(EarlyCSEPass(/*UseMemorySSA=*/true));
  Passes.addPass(DSEPass());
  return Passes;
}

PreservedAnalyses RewriteAccessesPass::run(Module &Unit,
                                           ModuleAnalysisManager &Analyses) {
  SmallVector<Function *> Sealed;
  SmallPtrSet<Function *, 8> Callers;
  for (Function &Callee : Unit)
    if (Access::isSealed(Callee)) {
      Sealed.push_back(&Callee);
      for (User *Call : Callee.users())
        Callers.insert(cast<CallInst>(Call)->getFunction());
    }
  if (Sealed.empty())
    return PreservedAnalyses::all();

  FunctionAnalysisManager &PerFunction =
      Analyses.getResult<FunctionAnalysisManagerModuleProxy>(Unit).getManager();
  FunctionPassManager CleanUp = cleanUp();
  for (Function &Caller : Unit) {
    if (!Callers.contains(&Caller))
      continue;
    PerFunction.invalidate(Caller, LoopSimplifyPass().run(Caller, PerFunction));
    rewriteAccesses(Caller, PerFunction);
    PerFunction.invalidate(Caller, PreservedAnalyses::none());
    CleanUp.run(Caller, PerFunction);
  }
  for (Function *Callee : Sealed) {
    PerFunction.clear(*Callee, Callee->getName());
    Callee->eraseFromParent();
  }
  return PreservedAnalyses::none();
}

void registerPasses(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel Level) {
        if (Level != OptimizationLevel::O0)
          Passes.addPass(SealAccessesPass());
      });
  Builder.registerOptimizerEarlyEPCallback([](ModulePassManager &Passes,
                                              OptimizationLevel Level,
                                              ThinOrFullLTOPhase) {
    if (Level != OptimizationLevel::O0)
      Passes.addPass(RewriteAccessesPass());
  });
}

} // namespace lanes::spmd
