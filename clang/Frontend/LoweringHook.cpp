// A pass would not run under -disable-llvm-passes, which -save-temps uses. The
// callback that announces each pass does, so the first one does the work.

#include "Frontend/LoweringHook.h"
#include "Check/Immediates.h"
#include "Lowering/LatePasses.h"
#include "Lowering/LoweringLibrary.h"
#include "clang/CodeGen/BackendUtil.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Passes/PassBuilder.h"

using namespace clang;

namespace lanes {

static Sanitizer sanitizerOf(const CompilerInstance &Compiler) {
  const std::pair<SanitizerMask, Sanitizer::Kinds> Known[] = {
      {SanitizerKind::Address, Sanitizer::Address},
      {SanitizerKind::KernelAddress, Sanitizer::KernelAddress},
      {SanitizerKind::HWAddress | SanitizerKind::KernelHWAddress,
       Sanitizer::HWAddress},
      {SanitizerKind::Thread, Sanitizer::Thread},
      {SanitizerKind::Memory, Sanitizer::Memory}};
  for (auto [Mask, Kind] : Known)
    if (SanitizerMask On = Compiler.getLangOpts().Sanitize.Mask & Mask)
      return {Kind, Compiler.getCodeGenOpts().SanitizeRecover.hasOneOf(On)};
  return {};
}

static LoweringOptions optionsOf(CompilerInstance &Compiler,
                                 const Environment &Unit) {
  DiagnosticsEngine &Diags = Compiler.getDiagnostics();
  frontend::ActionKind Action = Compiler.getFrontendOpts().ProgramAction;
  return {
      .Report =
          [&Diags](uint64_t Location, const std::string &Message) {
            Diags.Report(SourceLocation::getFromRawEncoding(Location),
                         Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
                << Message;
          },
      .IsTolerated =
          [&Diags](uint64_t Location) {
            return levelOfRangeFault(
                       Diags, SourceLocation::getFromRawEncoding(Location)) <
                   DiagnosticsEngine::Error;
          },
      .HasLateImmediates = Unit.HasLateImmediates,
      .MakesBitcode =
          Action == frontend::EmitBC || Action == frontend::EmitLLVM,
      .Sanitizes = sanitizerOf(Compiler)};
}

void lowerBeforePasses(CompilerInstance &Compiler,
                       std::shared_ptr<Environment> Unit) {
  CodeGenOptions &Options = Compiler.getCodeGenOpts();
  // The verifier makes sure that there is a first pass.
  if (Options.DisableLLVMPasses)
    Options.VerifyModule = true;
  // Clang would embed the bitcode before the lowering.
  auto Embed = Options.getEmbedBitcode();
  Options.setEmbedBitcode(CodeGenOptions::Embed_Off);

  // Otherwise the IR leaves before any pass, so no call may wait for one.
  bool RunsPasses =
      !Options.DisableLLVMPasses && Embed == CodeGenOptions::Embed_Off;
  LoweringOptions Wanted = optionsOf(Compiler, *Unit);
  Wanted.WaitsForImmediates =
      Wanted.HasLateImmediates && RunsPasses && Options.OptimizationLevel;
  auto Lowering = std::make_shared<std::optional<ModuleLowering>>();

  auto BeforePass = [=, &Compiler](StringRef, const llvm::Any &IR) {
    const auto *Found =
        *Lowering ? nullptr : llvm::any_cast<const llvm::Module *>(&IR);
    if (!Found)
      return;
    auto &Module = const_cast<llvm::Module &>(**Found);
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.prepareModule(Module);
    Lowering->emplace(Module, Unit->catalog(), Unit->subtargets(), Wanted)
        .lowerCalls();
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.finishModule(Module);
    if (!RunsPasses)
      (*Lowering)->finish();
    Compiler.getCodeGenOpts().setEmbedBitcode(Embed);
    EmbedBitcode(&Module, Compiler.getCodeGenOpts(), {});
  };
  Options.PassBuilderCallbacks.emplace_back([=](llvm::PassBuilder &Builder) {
    Builder.getPassInstrumentationCallbacks()
        ->registerBeforeNonSkippedPassCallback(BeforePass);
    registerLatePasses(Builder, Lowering, Wanted.WaitsForImmediates);
    for (const LoweringLibrary *Library : loweringLibraries())
      Library->registerPasses(Builder);
  });
}

} // namespace lanes
