#include "Lowering/WaitingCalls.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace lanes {

static constexpr StringLiteral Prefix = "lanes.waiting.";

void WaitingCalls::add(CallInst &Call, WaitingCall Reason) {
  const auto &Earlier = *cast<Function>(Call.getCalledOperand());
  Function *Own = Function::Create(
      Call.getFunctionType(), GlobalValue::ExternalLinkage,
      Earlier.getAddressSpace(), Prefix + Twine(All.size()), Call.getModule());
  Own->setCallingConv(Call.getCallingConv());
  Own->addFnAttrs({Call.getContext(), Earlier.getAttributes().getFnAttrs()});
  // Merging two calls would make a choice of their constants.
  Own->addFnAttr(Attribute::NoMerge);
  Call.setCalledFunction(Own);
  All.push_back(std::move(Reason));
}

const WaitingCall *WaitingCalls::find(const Value &Callee) const {
  StringRef Name = Callee.getName();
  size_t Index = 0;
  return isa<Function>(Callee) && Name.consume_front(Prefix) &&
                 !Name.getAsInteger(10, Index) && Index < All.size()
             ? &All[Index]
             : nullptr;
}

SmallVector<const WaitingCall *>
WaitingCalls::survivorsIn(const Module &Whole) const {
  SmallVector<const WaitingCall *> Found;
  for (const Function &Each : Whole)
    if (const WaitingCall *Call = Each.use_empty() ? nullptr : find(Each))
      Found.push_back(Call);
  return Found;
}

/// With the target's own rules, which know such things as the size of a wave.
static void simplify(Module &Whole) {
  for (Function &Each : Whole) {
    Each.removeFnAttr(Attribute::OptimizeNone);
    Each.removeFnAttr(Attribute::NoInline);
  }
  std::string Ignored;
  std::unique_ptr<TargetMachine> Machine;
  const Triple &For = Whole.getTargetTriple();
  if (const Target *BackEnd = TargetRegistry::lookupTarget(For, Ignored))
    Machine.reset(BackEnd->createTargetMachine(For, "", "", {}, std::nullopt));
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Cycles;
  ModuleAnalysisManager Modules;
  PassBuilder Builder(Machine.get());
  Builder.registerLoopAnalyses(Loops);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerCGSCCAnalyses(Cycles);
  Builder.registerModuleAnalyses(Modules);
  Builder.crossRegisterProxies(Loops, Functions, Cycles, Modules);
  Builder
      .buildModuleSimplificationPipeline(OptimizationLevel::O2,
                                         ThinOrFullLTOPhase::None)
      .run(Whole, Modules);
}

/// A context of its own keeps the passes' remarks from the user.
static std::unique_ptr<Module> copyInto(LLVMContext &Context,
                                        const Module &Whole) {
  Context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  SmallString<0> Bytes;
  raw_svector_ostream Stream(Bytes);
  WriteBitcodeToFile(Whole, Stream);
  return cantFail(parseBitcodeFile({Bytes, ""}, Context));
}

SmallVector<const WaitingCall *> WaitingCalls::removeFrom(Module &Into) const {
  SmallVector<const WaitingCall *> Live = survivorsIn(Into);
  // What compiles at -O2 must compile at -O0, so a copy is optimised.
  if (!Live.empty()) {
    LLVMContext Scratch;
    std::unique_ptr<Module> Copy = copyInto(Scratch, Into);
    simplify(*Copy);
    Live = survivorsIn(*Copy);
  }
  for (Function &Each : make_early_inc_range(Into)) {
    if (!find(Each))
      continue;
    for (User *Use : make_early_inc_range(Each.users())) {
      if (!Use->use_empty())
        Use->replaceAllUsesWith(Constant::getNullValue(Use->getType()));
      cast<Instruction>(Use)->eraseFromParent();
    }
    Each.eraseFromParent();
  }
  return Live;
}

} // namespace lanes
