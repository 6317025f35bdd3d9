#include "Actions.h"
#include "Declare/NameWatcher.h"
#include "Frontend/Session.h"
#include "Linked/BackEnds.h"
#include "Startup/LateNames.h"
#include "Startup/Startup.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/StaticAnalyzer/Core/AnalyzerOptions.h"
#include "llvm/CodeGen/LinkAllCodegenComponents.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;

namespace lanes {

/// Registering a back end takes time, so only the job's own is.
static bool prepareBackEnd(const llvm::Triple &Triple) {
  if (!hasBackEnd(Triple))
    return false;
  if (!Triple.isAArch64())
    constructGlobals(Triple.isAMDGPU() ? LatePart::AMDGPU : LatePart::Host);
  registerBackEnd(Triple);
  return true;
}

template <typename Base> class Lean : public Base {
protected:
  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    Names = defineNamesLate(Compiler);
    return Base::BeginSourceFileAction(Compiler);
  }

private:
  std::unique_ptr<IdentifierInfoLookup> Names;
};

/// Clang runs no plugin for an action that only preprocesses.
template <typename Base> class Watching : public Lean<Base> {
  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    watchNames(createEnvironment(Compiler));
    return Lean<Base>::BeginSourceFileAction(Compiler);
  }
};

/// Whether what follows -mllvm is an option of a part of LLVM that is not
/// linked in, or asks about all the parts.
static bool reachesPastUs(StringRef Argument) {
  if (!Argument.starts_with("-"))
    return Argument.starts_with("@");
  StringRef Name = Argument.ltrim('-').split('=').first;
  registerOptions();
  return !llvm::cl::getRegisteredOptions().contains(Name) || Name == "h" ||
         Name.starts_with("help") || Name == "version" ||
         Name == "print-all-options";
}

static bool asksAboutAnalyzer(const AnalyzerOptions &Options) {
  return Options.ShowCheckerHelp || Options.ShowCheckerHelpAlpha ||
         Options.ShowCheckerHelpDeveloper || Options.ShowCheckerOptionList ||
         Options.ShowCheckerOptionAlphaList ||
         Options.ShowCheckerOptionDeveloperList ||
         Options.ShowEnabledCheckerList || Options.ShowConfigOptionsList;
}

static bool needsStockClang(const CompilerInvocation &Job) {
  const FrontendOptions &Options = Job.getFrontendOpts();
  return !Options.Plugins.empty() ||
         !Job.getCodeGenOpts().PassPlugins.empty() ||
         llvm::any_of(Options.LLVMArgs, reachesPastUs) ||
         asksAboutAnalyzer(Job.getAnalyzerOpts()) || Options.ShowHelp ||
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
  if (needsStockClang(Job) || (!Triple.isSPIR() && !prepareBackEnd(Triple)))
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
