// Stock Clang starts no plugin for a job that only preprocesses, as those of
// ccache and -save-temps do. `#pragma lanes_native` then starts a native build,
// without whose macros the job would see other code than the compiler does.

#include "Frontend/Session.h"
#include "Libraries/Arm/Native/NativeBuild.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes::arm {
namespace {

class Pragma : public PragmaHandler {
public:
  Pragma() : PragmaHandler("lanes_native") {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &) override {
    PP.DiscardUntilEndOfDirective();
    auto *Compiler = dynamic_cast<CompilerInstance *>(&PP.getModuleLoader());
    if (!Compiler || Compiler->hasASTContext() ||
        llvm::any_of(PP.getTargetInfo().getTargetOpts().FeaturesAsWritten,
                     isGuestFeature))
      return;
    NativeBuild Native;
    for (StringRef Argument :
         Compiler->getFrontendOpts().PluginArgs[PluginName.str()])
      Native.takeArgument(Argument);
    Native.start(*Compiler);
  }
};

} // namespace

static const PragmaHandlerRegistry::Add<Pragma>
    Entry("lanes_native", "Starts a native build that only preprocesses");

} // namespace lanes::arm
