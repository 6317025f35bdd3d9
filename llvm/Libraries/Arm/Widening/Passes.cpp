#include "Libraries/Arm/Widening/Passes.h"
#include "Libraries/Arm/Widening/WideLoop.h"
#include "Lowering/Guest.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

namespace lanes::arm {

static constexpr char OfGuest[] = "lanes.loop.guest";

/// A sanitizer should report accesses as they were written.
static bool suits(const Function &Body) {
  return is_contained(
             split(Body.getFnAttribute("target-features").getValueAsString(),
                   ','),
             "+avx2") &&
         !Body.hasOptSize() && !Body.hasOptNone() &&
         none_of(std::array{Attribute::SanitizeAddress,
                            Attribute::SanitizeMemory,
                            Attribute::SanitizeThread,
                            Attribute::SanitizeHWAddress, Attribute::StrictFP},
                 [&](auto Kind) { return Body.hasFnAttribute(Kind); });
}

static bool wantsWidening(const Loop *Candidate) {
  std::optional<ElementCount> Asked =
      getOptionalElementCountLoopAttribute(Candidate);
  return Candidate->isInnermost() &&
         findStringMetadataForLoop(Candidate, OfGuest) &&
         !(Asked && Asked->isScalar());
}

static void widen(Loop &Original, Function &Body,
                  FunctionAnalysisManager &Analyses) {
  // Less gain than this may not pay for the tests before the loop.
  double Best = 0.8;
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(Body);
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(Body);
  auto &Loops = Analyses.getResult<LoopAnalysis>(Body);
  auto &Aliases = Analyses.getResult<AAManager>(Body);
  simplifyLoop(&Original, &Dominators, &Loops, &Evolution, nullptr, nullptr,
               false);
  if (!Original.isLoopSimplifyForm())
    return;
  formLCSSA(Original, Dominators, &Loops, &Evolution);
  PredicatedScalarEvolution Assuming(Evolution, Original);
  std::optional<LoopShape> Shape =
      LoopShape::of(Original, Assuming, Dominators);
  SCEVExpander Expander(Evolution, "wide", false);
  auto IsKnownBefore = [&](const SCEV *Expression) {
    return Expander.isSafeToExpandAt(
        Expression, Original.getLoopPreheader()->getTerminator());
  };
  if (!Shape || Shape->Repeats->getType()->isIntegerTy(1) ||
      !IsKnownBefore(Shape->Repeats) ||
      !all_of(Shape->Streams, [&](const Stream &Each) {
        return IsKnownBefore(Each.Start) && IsKnownBefore(Each.Step);
      }))
    return;

  std::unique_ptr<WideLoop> Chosen;
  StringRef Paired;
  for (unsigned Turns : {1, 2})
    if (std::optional<Overlaps> Hazards =
            Overlaps::of(*Shape, Turns, Aliases)) {
      auto Draft =
          std::make_unique<WideLoop>(*Shape, Turns, std::move(*Hazards));
      if (double Cost = Draft->relativeCost(); Cost < Best) {
        Best = Cost;
        Chosen = std::move(Draft);
        Paired = Turns > 1 ? "turns" : "neighbours";
      }
    }
  if (!Chosen)
    return;
  Analyses.getResult<OptimizationRemarkEmitterAnalysis>(Body).emit([&] {
    return OptimizationRemark("lanes-widen", "Widened", Original.getStartLoc(),
                              Original.getHeader())
           << "widened the loop by pairing " << Paired;
  });
  addStringMetadataToLoop(&Original, "llvm.loop.unroll.runtime.disable", 1);
  Chosen->install(Expander);
}

namespace {

/// Marks on loops outlast inlining, as those on blocks do not.
struct MarkingPass : PassInfoMixin<MarkingPass> {
  static bool isRequired() { return true; }

  static PreservedAnalyses run(Module &Whole, ModuleAnalysisManager &) {
    SmallPtrSet<BasicBlock *, 32> Marked;
    SetVector<Function *> Callers;
    for (Function &Body : Whole)
      for (BasicBlock &Block : Body)
        if (Guest::takeMark(Block)) {
          Marked.insert(&Block);
          Callers.insert(&Body);
        }
    for (size_t Next = 0; Next < Callers.size(); ++Next)
      for (User *Each : Callers[Next]->users())
        if (auto *Call = dyn_cast<CallBase>(Each)) {
          Marked.insert(Call->getParent());
          Callers.insert(Call->getFunction());
        }
    for (Function *Body : make_filter_range(
             Callers, [](Function *Each) { return suits(*Each); })) {
      LoopInfo Loops{DominatorTree(*Body)};
      for (Loop *Each : Loops.getLoopsInPreorder())
        if (any_of(Each->blocks(),
                   [&](BasicBlock *Block) { return Marked.contains(Block); }))
          addStringMetadataToLoop(Each, OfGuest, 1);
    }
    return PreservedAnalyses::all();
  }
};

struct WideningPass : PassInfoMixin<WideningPass> {
  static PreservedAnalyses run(Function &Body,
                               FunctionAnalysisManager &Analyses) {
    if (!suits(Body))
      return PreservedAnalyses::all();
    SmallVector<BasicBlock *> Headers;
    for (Loop *Each :
         Analyses.getResult<LoopAnalysis>(Body).getLoopsInPreorder())
      if (wantsWidening(Each))
        Headers.push_back(Each->getHeader());
    for (BasicBlock *Header : Headers) {
      widen(*Analyses.getResult<LoopAnalysis>(Body).getLoopFor(Header), Body,
            Analyses);
      Analyses.invalidate(Body, PreservedAnalyses::none());
    }
    return Headers.empty() ? PreservedAnalyses::all()
                           : PreservedAnalyses::none();
  }
};

} // namespace

void registerWideningPasses(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(MarkingPass());
      });
  Builder.registerVectorizerStartEPCallback(
      [](FunctionPassManager &Passes, OptimizationLevel Level) {
        if (Level.getSpeedupLevel() > 1)
          Passes.addPass(WideningPass());
      });
}

} // namespace lanes::arm
