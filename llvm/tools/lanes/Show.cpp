// lanes show: what one name means, and what it compiles to.

#include "Report.h"
#include "Timing.h"
#include "lanes/Describe.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace lanes {

/// More overloads than this are listed in brief.
static constexpr size_t MaxInFull = 3;
/// Some names have thousands, and each takes a compilation.
static constexpr size_t MaxInBrief = 200;

static Report describe(Query &Asked, const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  Report Result{Callee, Asked.callerOf(Callee)};
  std::optional<TargetFacts> Shown =
      Result.Caller ? Result.Caller : Asked.Targets.defaultCaller(Callee);
  for (const format::Parameter &Parameter : Callee.parameters()) {
    if (!(Parameter.Flags & format::Immediate))
      continue;
    std::string Allowed =
        describeAllowed(Tables, Parameter, Shown ? &*Shown : nullptr);
    if (Shown && variesByProcessor(Tables, Parameter) &&
        !(Asked.Target && Result.Caller))
      Allowed +=
          " (on " + Shown->target().cpu().str() + "; --mcpu gives another's)";
    Result.Immediates.push_back({Tables.string(Parameter.Name).str(), Allowed});
  }
  auto Add = [&](StringRef Key, StringRef Value) {
    if (!Value.empty())
      Result.Details.push_back({Key.str(), Value.str()});
  };
  Add("overloaded as", Tables.string(Callee.Record->OverloadedName));
  Add("library", Tables.name());
  Add("header", Tables.string(Tables.library().Header));
  Add("declared if", describeDeclared(Callee));
  Add("requires", Asked.Targets.describeNeeds(Callee));
  if (!Result.Caller)
    Result.Code.Problem =
        Asked.Target ? Asked.Targets.explainUnavailable(*Asked.Target, Callee)
                     : "no processor has it";
  else if (!chooseLowering(Callee, *Result.Caller)->Code.Size)
    Result.Code.Problem = "it is a call into a library";
  else
    Add("compiled for", describeCall(Asked.TargetName, Callee, *Result.Caller));
  return Result;
}

static void compile(MutableArrayRef<Report> Reports) {
  auto Compilable = make_filter_range(
      Reports, [](const Report &Each) { return Each.Code.Problem.empty(); });
  std::vector<Report *> Waiting;
  std::vector<SampleCall> Calls;
  for (Report &Each : Compilable) {
    Waiting.push_back(&Each);
    Calls.push_back({Each.Callee, *Each.Caller});
  }
  for (auto [Each, Code] : zip(Waiting, compileCalls(Calls, Depth::Full)))
    Each->Code = std::move(Code);
}

static void completeInFull(Query &Asked, LLVMContext &Context,
                           Report &Compiled) {
  const IntrinsicRef &Callee = Compiled.Callee;
  if (std::optional<TargetFacts> Usual = Asked.Targets.defaultCaller(Callee))
    Compiled.Meaning = explain(Context, Asked.Libraries, Callee, *Usual);
  const std::optional<TargetFacts> &Caller = Compiled.Caller;
  if (!Caller)
    return;
  std::vector<MachineInstruction> &Instructions = Compiled.Code.Instructions;
  guideTo(Caller->target())
      .addDetails(
          Callee,
          map_to_vector(Instructions,
                        [](auto &Each) { return StringRef(Each.Opcode); }),
          Compiled.Details);
  if (!Asked.IsProcessor || Instructions.empty())
    return;
  addTimings(*Asked.Target, Instructions);
  bool HasTimings = any_of(Instructions, [](auto &Each) { return Each.Cost; });
  Compiled.Details.push_back(
      {"timings", HasTimings ? "from LLVM's scheduling model, not measured"
                             : "LLVM's scheduling model has none"});
}

Error show(Query &Asked, StringRef Name, bool AllInFull) {
  Expected<std::vector<IntrinsicRef>> Overloads = Asked.lookUp(Name);
  if (!Overloads)
    return Overloads.takeError();
  size_t Count = Overloads->size();
  AllInFull |= Asked.AsJson || Count <= MaxInFull;
  std::vector<Report> Reports;
  for (const IntrinsicRef &Callee :
       ArrayRef(*Overloads).take_front(AllInFull ? Count : MaxInBrief))
    Reports.push_back(describe(Asked, Callee));
  compile(Reports);
  LLVMContext Context;
  for (Report &Each :
       MutableArrayRef(Reports).take_front(AllInFull ? Count : 1))
    completeInFull(Asked, Context, Each);
  if (Asked.AsJson)
    printReportsAsJson(Reports);
  else
    printReports(Reports, AllInFull);
  if (Count > Reports.size())
    outs() << "... and " << Count - Reports.size() << " more\n";
  return Error::success();
}

} // namespace lanes
