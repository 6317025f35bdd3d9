#include "Driver/Actions.h"
#include "Declare/NameWatcher.h"
#include "Driver/Startup.h"
#include "Driver/StockBuiltins.h"
#include "Frontend/Session.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/FrontendActions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/TargetSelect.h"

using namespace clang;

// Debian's Clang expects Polly to be linked in. Jobs that ask for it are
// handed over, so it has nothing to register.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder &) {}};
}

namespace lanes {

void registerTargets() {
  LLVMInitializeAArch64TargetInfo();
  LLVMInitializeAMDGPUTargetInfo();
  LLVM_NATIVE_TARGETINFO();
}

/// Registering a back end takes time, so only the job's own is.
static bool registerBackEnd(const llvm::Triple &Triple) {
  std::string Ignored;
  if (!llvm::TargetRegistry::lookupTarget(Triple, Ignored))
    return false;
  if (Triple.isAArch64()) {
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
    LLVMInitializeAArch64AsmPrinter();
    LLVMInitializeAArch64AsmParser();
  } else if (Triple.isAMDGPU()) {
    constructGlobals(LatePart::AMDGPU);
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUAsmParser();
  } else {
    constructGlobals(LatePart::X86);
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
    llvm::InitializeNativeTargetAsmParser();
  }
  return true;
}

template <typename Base> class Lean : public Base {
protected:
  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    Builtins.attach(Compiler);
    return Base::BeginSourceFileAction(Compiler);
  }

private:
  StockBuiltins Builtins;
};

/// Clang runs no plugin for an action that only preprocesses.
template <typename Base> class Watching : public Lean<Base> {
  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    watchNames(createEnvironment(Compiler));
    return Lean<Base>::BeginSourceFileAction(Compiler);
  }
};

static bool needsStockClang(const CompilerInvocation &Job) {
  const FrontendOptions &Options = Job.getFrontendOpts();
  auto NamesPolly = [](StringRef Argument) {
    return Argument.contains("-polly");
  };
  return !Options.Plugins.empty() ||
         !Job.getCodeGenOpts().PassPlugins.empty() ||
         llvm::any_of(Options.LLVMArgs, NamesPolly) || Options.ShowHelp ||
         Options.ShowVersion || Options.PrintSupportedCPUs ||
         Options.PrintSupportedExtensions || Options.PrintEnabledExtensions ||
         Options.FixAndRecompile || Options.EmitSymbolGraph ||
         Options.UseClangIRPipeline || !Options.ASTMergeFiles.empty() ||
         Job.getPreprocessorOutputOpts().RewriteIncludes ||
         Job.getPreprocessorOutputOpts().RewriteImports ||
         Job.getLangOpts().HLSL;
}

std::unique_ptr<FrontendAction> createAction(const CompilerInvocation &Job) {
  llvm::Triple Triple(Job.getTargetOpts().Triple);
  // SPIR has no back end to lack.
  if (needsStockClang(Job) || (!Triple.isSPIR() && !registerBackEnd(Triple)))
    return nullptr;
  if (Job.getCodeGenOpts().getVecLib() !=
      llvm::driver::VectorLibrary::NoLibrary)
    constructGlobals(LatePart::VectorLibraries);
  switch (Job.getFrontendOpts().ProgramAction) {
  case frontend::EmitObj:
    return std::make_unique<Lean<EmitObjAction>>();
  case frontend::EmitAssembly:
    return std::make_unique<Lean<EmitAssemblyAction>>();
  case frontend::EmitBC:
    return std::make_unique<Lean<EmitBCAction>>();
  case frontend::EmitLLVM:
    return std::make_unique<Lean<EmitLLVMAction>>();
  case frontend::EmitLLVMOnly:
    return std::make_unique<Lean<EmitLLVMOnlyAction>>();
  case frontend::ParseSyntaxOnly:
    return std::make_unique<Lean<SyntaxOnlyAction>>();
  case frontend::GeneratePCH:
    return std::make_unique<GeneratePCHAction>();
  case frontend::GenerateModule:
    return std::make_unique<GenerateModuleFromModuleMapAction>();
  case frontend::GenerateModuleInterface:
    return std::make_unique<GenerateModuleInterfaceAction>();
  case frontend::GenerateReducedModuleInterface:
    return std::make_unique<GenerateReducedModuleInterfaceAction>();
  case frontend::GenerateHeaderUnit:
    return std::make_unique<GenerateHeaderUnitAction>();
  case frontend::PrintPreprocessedInput:
    return std::make_unique<Watching<PrintPreprocessedAction>>();
  case frontend::RunPreprocessorOnly:
    return std::make_unique<Watching<PreprocessOnlyAction>>();
  default:
    return nullptr;
  }
}

} // namespace lanes
