#include "Listing.h"
#include "Assembly.h"
#include "Evaluator/Sample.h"
#include "Isolation.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/JSON.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace lanes {

/// Setting a back end up costs as much as some tens of calls.
static constexpr size_t BatchSize = 200;

std::vector<StringRef> Listing::mnemonics(const TargetGuide &Guide) const {
  SetVector<StringRef, std::vector<StringRef>> Found;
  for (const MachineInstruction &Instruction : Instructions)
    if (StringRef Text = Instruction.Text; !Text.ends_with(":"))
      Found.insert(Text.split(' ').first);
  auto IsPlumbing = [&](StringRef Mnemonic) {
    return Guide.isPlumbing(Mnemonic);
  };
  if (!all_of(Found, IsPlumbing))
    Found.remove_if(IsPlumbing);
  return Found.takeVector();
}

static json::Value toJSON(const MachineInstruction &X) {
  return json::Object{{"text", X.Text}, {"opcode", X.Opcode}};
}

static bool fromJSON(const json::Value &From, MachineInstruction &X,
                     json::Path Path) {
  json::ObjectMapper Fields(From, Path);
  return Fields && Fields.map("text", X.Text) && Fields.map("opcode", X.Opcode);
}

static json::Value toJSON(const Listing &X) {
  return json::Object{
      {"problem", X.Problem}, {"ir", X.IR}, {"instructions", X.Instructions}};
}

static bool fromJSON(const json::Value &From, Listing &X, json::Path Path) {
  json::ObjectMapper Fields(From, Path);
  return Fields && Fields.map("problem", X.Problem) && Fields.map("ir", X.IR) &&
         Fields.map("instructions", X.Instructions);
}

static void describeCaller(Function &Sample, const TargetFacts &Caller) {
  Sample.addFnAttr("target-cpu", Caller.target().cpu());
  Sample.addFnAttr("target-features", Caller.target().features());
  Sample.setDoesNotThrow();
}

static Expected<Function *> addSample(Evaluator &Engine, Module &Into,
                                      const SampleCall &Call) {
  Expected<Function *> Sample = buildSample(
      Engine, Into, Call.Callee, *chooseLowering(Call.Callee, Call.Caller),
      Extreme::Typical, Call.Caller);
  if (!Sample)
    return Sample;
  describeCaller(**Sample, Call.Caller);
  std::string Problems;
  raw_string_ostream Stream(Problems);
  if (!verifyFunction(**Sample, &Stream))
    return Sample;
  (*Sample)->eraseFromParent();
  return createStringError("the IR is invalid: " +
                           StringRef(Problems).split('\n').first);
}

/// Without attributes, which would only say which processor it is for.
static std::string printIR(Function &Sample) {
  AttributeList Attributes = Sample.getAttributes();
  Sample.setAttributes({});
  std::string Text;
  raw_string_ostream(Text) << Sample;
  Sample.setAttributes(Attributes);
  return StringRef(Text).trim().str();
}

static std::vector<Listing> compileBatch(TargetMachine &Machine,
                                         ArrayRef<const SampleCall *> Calls,
                                         Depth Wanted, bool WithBackEnd) {
  LLVMContext Context;
  Module Batch("samples", Context);
  Batch.setTargetTriple(Machine.getTargetTriple());
  Batch.setDataLayout(Machine.createDataLayout());
  guideTo(Calls[0]->Caller.target()).prepareModule(Batch);
  Evaluator Engine(Batch);
  Simplifier Simplify(Machine);
  std::vector<Listing> Listings(Calls.size());
  std::vector<Function *> Samples(Calls.size());
  for (auto [Call, Result, Sample] : zip(Calls, Listings, Samples)) {
    if (Error Failure = addSample(Engine, Batch, *Call).moveInto(Sample)) {
      Result.Problem = toString(std::move(Failure));
      continue;
    }
    Simplify.run(*Sample);
    if (Wanted == Depth::Full)
      Result.IR = printIR(*Sample);
    guideTo(Call->Caller.target()).prepareSample(*Sample, Call->Caller);
    // The next overload has the same name.
    Sample->setName("sample");
  }
  if (WithBackEnd)
    for (auto [Result, Instructions] :
         zip(Listings, selectInstructions(Machine, Batch, Samples)))
      Result.Instructions = std::move(Instructions);
  return Listings;
}

static Expected<std::vector<Listing>>
compileInChild(TargetMachine &Machine, ArrayRef<const SampleCall *> Calls,
               Depth Wanted, bool WithBackEnd = true) {
  Expected<std::string> Text = isolate(
      [&] {
        json::Value Listings =
            compileBatch(Machine, Calls, Wanted, WithBackEnd);
        return formatv("{0}", Listings).str();
      },
      std::chrono::seconds(2 + (Calls.size() / 16)));
  if (!Text)
    return Text.takeError();
  return json::parse<std::vector<Listing>>(*Text);
}

/// Halves a batch that fails until the calls to blame stand alone.
static void compileOrSplit(TargetMachine &Machine,
                           ArrayRef<const SampleCall *> Calls, Depth Wanted,
                           std::vector<Listing> &Listings) {
  Expected<std::vector<Listing>> Batch = compileInChild(Machine, Calls, Wanted);
  if (Batch) {
    llvm::move(*Batch, std::back_inserter(Listings));
    return;
  }
  std::string Problem = toString(Batch.takeError());
  if (size_t Half = Calls.size() / 2) {
    compileOrSplit(Machine, Calls.take_front(Half), Wanted, Listings);
    compileOrSplit(Machine, Calls.drop_front(Half), Wanted, Listings);
    return;
  }
  Listings.push_back({.Problem = Problem});
  if (Wanted == Depth::Full)
    if (auto IROnly =
            expectedToOptional(compileInChild(Machine, Calls, Wanted, false)))
      Listings.back().IR = IROnly->front().IR;
}

static std::unique_ptr<TargetMachine> createMachine(const Subtarget &Processor,
                                                    Depth Wanted) {
  TargetOptions Options;
  Options.MCOptions.AsmVerbose = Wanted == Depth::Full;
  Options.MCOptions.ShowMCInst = Wanted == Depth::Full;
  std::string Ignored;
  return std::unique_ptr<TargetMachine>(
      TargetRegistry::lookupTarget(Processor.triple(), Ignored)
          ->createTargetMachine(Processor.triple(), Processor.cpu(),
                                Processor.features(), Options, Reloc::PIC_));
}

std::vector<Listing> compileCalls(ArrayRef<SampleCall> Calls, Depth Wanted) {
  MapVector<const Subtarget *, std::vector<const SampleCall *>> Groups;
  for (const SampleCall &Call : Calls)
    Groups[&Call.Caller.target()].push_back(&Call);
  std::vector<Listing> Listings(Calls.size());
  for (const auto &[Processor, Members] : Groups) {
    std::unique_ptr<TargetMachine> Machine = createMachine(*Processor, Wanted);
    std::vector<Listing> OfGroup;
    while (OfGroup.size() < Members.size())
      compileOrSplit(
          *Machine,
          ArrayRef(Members).drop_front(OfGroup.size()).take_front(BatchSize),
          Wanted, OfGroup);
    for (auto [Call, Result] : zip(Members, OfGroup))
      Listings[Call - Calls.data()] = std::move(Result);
  }
  return Listings;
}

} // namespace lanes
