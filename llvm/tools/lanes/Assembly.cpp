#include "Assembly.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"

using namespace llvm;

namespace lanes {

using Instructions = std::vector<MachineInstruction>;

static constexpr StringLiteral LabelPrefix = "lanes_sample_";

Simplifier::Simplifier(TargetMachine &Machine) {
  PassBuilder Builder(&Machine);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerFunctionAnalyses(Functions);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
  Passes.addPass(EarlyCSEPass());
  Passes.addPass(InstCombinePass());
  Passes.addPass(SimplifyCFGPass());
}

void Simplifier::run(Function &Sample) {
  Passes.run(Sample, Functions);
  Functions.clear();
}

static void failOnError(const DiagnosticInfo *Info, void *) {
  if (Info->getSeverity() != DS_Error)
    return;
  std::string Text;
  raw_string_ostream Stream(Text);
  DiagnosticPrinterRawOStream Printer(Stream);
  if (const auto *Unsupported = dyn_cast<DiagnosticInfoUnsupported>(Info))
    Stream << Unsupported->getMessage();
  else
    Info->print(Printer);
  reportFatalUsageError(StringRef(Text));
}

static void parseAssembly(StringRef Text, StringRef CommentStart,
                          MutableArrayRef<Instructions> Functions) {
  Instructions *Current = nullptr;
  for (StringRef Line : split(Text, '\n')) {
    auto [Code, Comment] = Line.split(CommentStart);
    Code = Code.trim();
    if (size_t Index = 0; Code.consume_front(LabelPrefix)) {
      if (!Code.consumeInteger(10, Index) && Index < Functions.size())
        Current = &Functions[Index];
    } else if (Code.starts_with(".Lfunc_end")) {
      Current = nullptr;
    } else if (Current && !Code.empty() &&
               (Code[0] != '.' || Code.starts_with(".LBB") ||
                Code.starts_with(".inst"))) {
      Current->push_back({Code.str()});
      llvm::replace(Current->back().Text, '\t', ' ');
    }
    // Such as "<MCInst #1234 ADDv4i32", on the line of its instruction or
    // after.
    if (StringRef Record = Comment.split("<MCInst #").second;
        Current && !Current->empty() && !Record.empty())
      Current->back().Opcode = Record.split(' ').second.rtrim(">").str();
  }
}

/// Removes what \p Empty has too: some of it from the start, some from the end.
static void removeFrame(Instructions &Body, const Instructions &Empty) {
  auto Same = [](const MachineInstruction &A, const MachineInstruction &B) {
    return A.Text == B.Text;
  };
  auto [Start, Rest] =
      std::mismatch(Body.begin(), Body.end(), Empty.begin(), Empty.end(), Same);
  Body.erase(Body.begin(), Start);
  auto End = std::mismatch(Body.rbegin(), Body.rend(), Empty.rbegin(),
                           std::make_reverse_iterator(Rest), Same);
  Body.erase(End.first.base(), Body.end());
}

std::vector<Instructions> selectInstructions(TargetMachine &Machine,
                                             Module &Batch,
                                             ArrayRef<Function *> Samples) {
  LLVMContext &Context = Batch.getContext();
  Context.setDiagnosticHandlerCallBack(failOnError);
  for (auto [Index, Sample] : enumerate(Samples))
    if (Sample)
      Sample->setName(LabelPrefix + Twine(Index));
  Function *Empty = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), false),
      GlobalValue::ExternalLinkage, LabelPrefix + Twine(Samples.size()), Batch);
  ReturnInst::Create(Context, BasicBlock::Create(Context, "", Empty));

  SmallString<0> Text;
  raw_svector_ostream Stream(Text);
  {
    // The printer holds text back until it is destroyed.
    legacy::PassManager Passes;
    Machine.addPassesToEmitFile(Passes, Stream, nullptr,
                                CodeGenFileType::AssemblyFile);
    Passes.run(Batch);
  }
  std::vector<Instructions> Functions(Samples.size() + 1);
  parseAssembly(Text, Machine.getMCAsmInfo()->getCommentString(), Functions);
  for (Instructions &Body : MutableArrayRef(Functions).drop_back())
    removeFrame(Body, Functions.back());
  Functions.pop_back();
  return Functions;
}

} // namespace lanes
