#include "Libraries/Spmd/Rewriter.h"
#include "Libraries/Spmd/BlockAccess.h"
#include "Libraries/Spmd/LaneAccess.h"
#include "Libraries/Spmd/Neighbours.h"
#include "Libraries/Spmd/TableLookup.h"
#include "Libraries/Spmd/Tail.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

namespace lanes::spmd {
namespace {

/// An access that no block covers.
struct Leftover {
  Access Site;
  StringRef Obstacle;
  std::optional<Layout> Lanes;
  /// Set with the layout.
  Value *Address = nullptr;
  /// At most one is set.
  std::optional<TableLookup> Lookup;
  std::optional<Tail> Leading;
};

/// Works in three steps, since each spoils the analyses of the one before:
/// finds the layouts, emits the blocks, and emits what needs branches.
class Rewriter {
public:
  Rewriter(Function &Caller, FunctionAnalysisManager &Analyses)
      : Caller(Caller),
        Processor(Caller, Analyses.getResult<TargetIRAnalysis>(Caller)),
        Expander(Analyses.getResult<ScalarEvolutionAnalysis>(Caller), "lanes",
                 /*PreserveLCSSA=*/false),
        Analysis(Analyses.getResult<ScalarEvolutionAnalysis>(Caller),
                 Analyses.getResult<LoopAnalysis>(Caller), Expander),
        Aliases(Analyses.getResult<AAManager>(Caller)),
        Dominators(Analyses.getResult<DominatorTreeAnalysis>(Caller)),
        Assumptions(Analyses.getResult<AssumptionAnalysis>(Caller)),
        Remarks(Analyses.getResult<OptimizationRemarkEmitterAnalysis>(Caller)) {
  }

  void run();

private:
  std::optional<TableLookup> planLookup(const Access &Site) const;
  void classify(const Access &Site);
  bool emitBlock(ArrayRef<Placed> Group, StringRef &Obstacle);
  void emitBlocks();
  Value *emitLeftover(const Leftover &Left);
  template <typename Remark>
  void report(const Access &Site, const Twine &Became, const Twine &Why);

  Function &Caller;
  Target Processor;
  SCEVExpander Expander;
  LaneAnalysis Analysis;
  AAResults &Aliases;
  const DominatorTree &Dominators;
  AssumptionCache &Assumptions;
  OptimizationRemarkEmitter &Remarks;
  SmallVector<Placed, 8> Regular;
  /// Those of Regular that are still there.
  DenseMap<const Instruction *, const Placed *> Waiting;
  SmallVector<Leftover, 8> Leftovers;
  SmallVector<Access, 4> Idle;
};

} // namespace

static StringRef nameOf(const Access &Site) {
  if (Site.form() == Form::Indexed || Site.form() == Form::Addressed)
    return Site.isWrite() ? "scatter" : "gather";
  return Site.isWrite() ? "store" : "load";
}

static std::string describe(const Layout &Lanes) {
  if (!Lanes.Stride)
    return "its indices are constant distances apart";
  if (Lanes.Stride == 1)
    return "its indices are consecutive";
  return "its indices have a stride of " + itostr(*Lanes.Stride);
}

template <typename Remark>
void Rewriter::report(const Access &Site, const Twine &Became,
                      const Twine &Why) {
  Remarks.emit([&] {
    return Remark("lanes", nameOf(Site), &Site.call())
           << (nameOf(Site) + " became " + Became + ": " + Why).str();
  });
}

std::optional<TableLookup> Rewriter::planLookup(const Access &Site) const {
  std::optional<Table> Source =
      Table::find(Site, SimplifyQuery(Caller.getDataLayout(), &Dominators,
                                      &Assumptions, &Site.call()));
  return Source ? TableLookup::plan(Site, *Source, Processor) : std::nullopt;
}

void Rewriter::classify(const Access &Site) {
  if (all_of(seq(Site.lanes()),
             [&](unsigned Lane) { return Site.isKnownOff(Lane); })) {
    Idle.push_back(Site);
    return;
  }
  Leftover Left{Site, "it is never reached"};
  if (Dominators.isReachableFromEntry(Site.call().getParent())) {
    Left.Lanes = Layout::find(Site, Analysis, Left.Obstacle);
    if (!Left.Lanes)
      Left.Lookup = planLookup(Site);
    else if (Left.Lanes->Stride == 1 && Processor.prefersTail(Site))
      Left.Leading = Tail::find(Site, Analysis);
  }
  if (Left.Lanes && !Left.Leading) {
    Regular.push_back({Site, *Left.Lanes});
    return;
  }
  if (Left.Lanes) {
    Left.Lanes->AnchorMayWrap &=
        Left.Leading->IsLeading != ConstantInt::getTrue(Caller.getContext());
    Left.Address = Left.Lanes->emitAddress(Site, Analysis);
  }
  Leftovers.push_back(Left);
}

bool Rewriter::emitBlock(ArrayRef<Placed> Group, StringRef &Obstacle) {
  std::optional<BlockAccess> Block =
      BlockAccess::plan(Group, Processor, Obstacle);
  if (!Block)
    return false;
  std::string Became = Block->describe();
  if (Group.size() > 1)
    Became += ", one for " + utostr(Group.size()) + " neighbours";
  for (const Placed &Member : Group) {
    report<OptimizationRemark>(Member.Site, Became, describe(Member.Lanes));
    Waiting.erase(&Member.Site.call());
  }
  const Placed &Leader = leaderOf(Group);
  Block->emit(Leader.Lanes.emitAddress(Leader.Site, Analysis));
  return true;
}

void Rewriter::emitBlocks() {
  for (const Placed &Each : Regular)
    Waiting[&Each.Site.call()] = &Each;
  auto Lookup = [&](const Instruction &Call) { return Waiting.lookup(&Call); };
  for (const Placed &Each : Regular) {
    if (!Waiting.erase(&Each.Site.call()))
      continue;
    StringRef Obstacle =
        "finding the lanes that are on costs more than it saves";
    if (Each.Lanes.Stride != 0 &&
        !(Each.Lanes.AnchorMayWrap && Processor.isGpu())) {
      SmallVector<Placed, 4> Group =
          findNeighbours(Each, Lookup, Analysis, Aliases);
      if (emitBlock(Group, Obstacle) ||
          (Group.size() > 1 && emitBlock(Each, Obstacle)))
        continue;
    }
    Leftovers.push_back({Each.Site, Obstacle, Each.Lanes,
                         Each.Lanes.emitAddress(Each.Site, Analysis)});
  }
}

Value *Rewriter::emitLeftover(const Leftover &Left) {
  const Access &Site = Left.Site;
  IRBuilder<> Builder(&Site.call());
  const std::optional<Layout> &Lanes = Left.Lanes;
  if (Left.Lookup) {
    report<OptimizationRemark>(Site, "a table look-up",
                               "its indices lie within " +
                                   Twine(Left.Lookup->entries()) + " entries");
    return Left.Lookup->emit(Builder);
  }
  if (Left.Leading) {
    report<OptimizationRemark>(Site, "a tail", "its leading lanes are on");
    return Left.Leading->emit(Builder, Site, Left.Address);
  }
  if (Lanes && Lanes->Stride == 0 && Processor.prefersUniform(Site)) {
    report<OptimizationRemark>(Site,
                               Site.isWrite() ? "a store of its highest lane"
                                              : "a load and a broadcast",
                               "the lanes that may be on have the same index");
    return emitUniform(Builder, Site, Left.Address);
  }

  bool IsNative = Processor.hasIndexed(Site);
  if (IsNative || (!Site.hasConstantMask() && Processor.hasAvx2Gather(Site))) {
    ScaledOffsets Offsets = ScaledOffsets::simplified(Builder, Site);
    report<OptimizationRemarkMissed>(
        Site,
        "the target's " + nameOf(Site) +
            (Offsets.Base ? ", with " + utostr(Offsets.bits()) + "-bit offsets"
                          : ", with addresses"),
        Left.Obstacle);
    return IsNative ? emitIndexed(Builder, Site, Offsets)
                    : emitAvx2Gather(Builder, Site, Offsets);
  }

  report<OptimizationRemarkMissed>(
      Site, Site.isWrite() ? "a store for each lane" : "a load for each lane",
      Left.Obstacle);
  if (Lanes && !Lanes->AnchorMayWrap && Processor.prefersOneAnchor(Site))
    return emitLaneByLane(Builder, Site, Processor, [&](unsigned Lane) {
      return Site.advance(Builder, Left.Address, *Lanes->Offsets[Lane]);
    });
  if (!Processor.prefersScalarOffsets(Site))
    return emitIndexed(Builder, Site, ScaledOffsets::asWritten(Site));
  ScaledOffsets Offsets = ScaledOffsets::simplified(Builder, Site);
  return emitLaneByLane(Builder, Site, Processor, [&](unsigned Lane) {
    return Offsets.address(Builder,
                           Builder.CreateExtractElement(Offsets.Indices, Lane));
  });
}

void Rewriter::run() {
  SmallVector<Access, 16> Sites;
  for (Instruction &Each : instructions(Caller))
    if (auto *Call = dyn_cast<CallInst>(&Each))
      if (Function *Callee = Call->getCalledFunction();
          Callee && Access::isSealed(*Callee))
        Sites.emplace_back(*Call);
  for (const Access &Site : Sites)
    classify(Site);
  for (const Access &Site : Idle) {
    report<OptimizationRemark>(Site, "nothing", "every lane is off");
    Site.replaceWith(Site.data());
  }
  emitBlocks();
  for (const Leftover &Left : Leftovers)
    Left.Site.replaceWith(emitLeftover(Left));
}

void rewriteAccesses(Function &Caller, FunctionAnalysisManager &Analyses) {
  Rewriter(Caller, Analyses).run();
}

} // namespace lanes::spmd
