// lanes show: what one name means, and what it compiles to.

#include "AmdgpuImages.h"
#include "Commands.h"
#include "Evaluator/Sample.h"
#include "Libraries/Arm/SmeState.h"
#include "Report.h"
#include "lanes/Describe.h"
#include "lanes/NearNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

/// More overloads than this are listed in brief.
static constexpr size_t MaxInFull = 3;
/// Some names have thousands, and each takes a compilation.
static constexpr size_t MaxInBrief = 200;

/// The processor, the state of the caller and the values of the immediates.
static std::string describeCall(const Query &Asked, const IntrinsicRef &Callee,
                                const TargetFacts &Caller) {
  const Subtarget &Target = Caller.target();
  std::string Text = Asked.Target ? Asked.TargetName
                                  : (Target.triple().getArchName() + " " +
                                     Target.cpu() + " " + Target.features())
                                        .str();
  Text = StringRef(Text).trim();
  if (arm::SmeState::of(Caller).StreamingMode == arm::SmeState::Streaming)
    Text += ", streaming";
  if (arm::SmeState::of(Caller).HasZA)
    Text += ", with ZA";
  if (arm::SmeState::of(Caller).HasZT0)
    Text += ", with ZT0";
  LLVMContext Context;
  for (const format::Parameter &Parameter : Callee.parameters()) {
    if (!(Parameter.Flags & format::Immediate))
      continue;
    Operand Value = cantFail(sampleImmediate(Context, *Callee.Tables, Parameter,
                                             Extreme::Typical, Caller));
    Text +=
        ", " + Callee.Tables->string(Parameter.Name).str() + " = " +
        (Value.Text ? '"' + Value.Text->str() + '"' : itostr(*Value.Literal));
  }
  return Text;
}

static Report describe(Query &Asked, const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  const format::Instance &Record = *Callee.Record;
  Report Result{Callee, Asked.Target ? callerOn(*Asked.Target, Callee)
                                     : Asked.Targets.defaultCaller(Callee)};
  const Facts *Known =
      Asked.Target && Result.Caller ? &*Result.Caller : nullptr;
  for (const format::Parameter &Parameter : Callee.parameters())
    if (Parameter.Flags & format::Immediate)
      Result.Immediates.push_back({Tables.string(Parameter.Name).str(),
                                   describeAllowed(Tables, Parameter, Known)});
  auto Add = [&](StringRef Key, StringRef Value) {
    if (!Value.empty())
      Result.Details.push_back({Key.str(), Value.str()});
  };
  Add("overloaded as", Tables.string(Record.OverloadedName));
  Add("library", Tables.name());
  Add("header", Tables.string(Tables.library().Header));
  Add("declared if", describeCondition(Tables, Record.Declared));
  Add("requires", describeCondition(Tables, Record.Requires));
  if (!Result.Caller)
    Result.Code.Problem = Asked.Target
                              ? explainUnavailable(*Asked.Target, Callee)
                              : "no processor has it";
  else if (!chooseLowering(Callee, *Result.Caller)->Code.Size)
    Result.Code.Problem = "it is a call into a library";
  else
    Add("compiled for", describeCall(Asked, Callee, *Result.Caller));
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

static Error unknownName(const Query &Asked, StringRef Name) {
  std::vector<StringRef> Near = nearNames(Asked.Chosen, Name);
  return createStringError("there is no intrinsic '" + Name + "'; " +
                           (Near.empty() ? "try 'lanes find " + Name.str() + "'"
                                         : didYouMean(Near)));
}

Error show(Query &Asked, StringRef Name, bool AllInFull) {
  std::vector<Report> Reports;
  for (const Image *Tables : Asked.Chosen)
    for (uint32_t Index : Tables->find(Name)) {
      const format::Instance &Record = Tables->instance(Index);
      Reports.push_back(
          describe(Asked, {Tables, &Record, Tables->string(Record.Name)}));
    }
  if (Reports.empty())
    return unknownName(Asked, Name);
  // Those that the target has come first, in the order of their definitions.
  sort(Reports, [](const Report &A, const Report &B) {
    return std::pair(!A.Caller, A.Callee.Record) <
           std::pair(!B.Caller, B.Callee.Record);
  });
  size_t Count = Reports.size();
  if (!AllInFull && !Asked.AsJson && Count > MaxInBrief)
    Reports.erase(Reports.begin() + MaxInBrief, Reports.end());
  compile(Reports);
  for_each(Reports, addImageDetails);
  if (Asked.AsJson)
    printReportsAsJson(Reports);
  else
    printReports(Reports, AllInFull || Reports.size() <= MaxInFull);
  if (Count > Reports.size())
    outs() << "... and " << Count - Reports.size() << " more\n";
  return Error::success();
}

} // namespace lanes
