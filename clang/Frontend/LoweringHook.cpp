// A pass would not run under -disable-llvm-passes, which -save-temps uses. The
// callback that announces each pass does, so the first one does the work.

#include "Frontend/LoweringHook.h"
#include "Lowering/LoweringLibrary.h"
#include "Lowering/ModuleLowering.h"
#include "clang/CodeGen/BackendUtil.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Passes/PassBuilder.h"

using namespace clang;

namespace lanes {

static void lower(CompilerInstance &Compiler, const Environment &Unit,
                  llvm::Module &Module) {
  DiagnosticsEngine &Diags = Compiler.getDiagnostics();
  lowerIntrinsics(Module, Unit.catalog(), Unit.subtargets(),
                  [&](uint64_t Location, const std::string &Message) {
                    Diags.Report(
                        SourceLocation::getFromRawEncoding(Location),
                        Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
                        << Message;
                  });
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

  auto BeforePass = [&Compiler, Unit = std::move(Unit), Embed,

                     Done = false](StringRef, const llvm::Any &IR) mutable {
    const auto *Found =
        Done ? nullptr : llvm::any_cast<const llvm::Module *>(&IR);
    if (!Found)
      return;
    Done = true;
    auto &Module = const_cast<llvm::Module &>(**Found);
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.prepareModule(Module);
    lower(Compiler, *Unit, Module);
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.finishModule(Module);
    Compiler.getCodeGenOpts().setEmbedBitcode(Embed);
    EmbedBitcode(&Module, Compiler.getCodeGenOpts(), {});
  };
  Options.PassBuilderCallbacks.emplace_back(
      [BeforePass](llvm::PassBuilder &Builder) {
        Builder.getPassInstrumentationCallbacks()
            ->registerBeforeNonSkippedPassCallback(BeforePass);
        for (const LoweringLibrary *Library : loweringLibraries())
          Library->registerPasses(Builder);
      });
}

} // namespace lanes
