// Registers Lanes with Clang, in the plugin and in lanes-clang alike.

#include "Declare/NameWatcher.h"
#include "Frontend/Session.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes {
namespace {

class Action : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return createSession(Compiler);
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

/// `#pragma lanes` tells a header that Lanes is there, by defining __LANES__
/// and __LANES_NAME__ for each library of the target. Unlike the action it runs
/// under -E, and unlike -D it does not fool a tool that loads no plugin.
class Pragma : public PragmaHandler {
public:
  Pragma() : PragmaHandler(PluginName) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &) override {
    if (PP.isMacroDefined("__LANES__"))
      return;
    auto Define = [&](const std::string &Name) {
      PP.appendDefMacroDirective(PP.getIdentifierInfo(Name),
                                 PP.AllocateMacroInfo(Introducer.Loc));
    };
    auto Unit = std::make_shared<Environment>(PP, Catalog());
    Define("__LANES__");
    for (const Image *Library : Unit->libraries())
      Define("__LANES_" + Library->name().upper() + "__");
    if (!isWatched(PP))
      watchNames(std::move(Unit));
  }
};

} // namespace

static const FrontendPluginRegistry::Add<Action>
    ActionEntry(PluginName, "Declares, checks and lowers intrinsics");
static const PragmaHandlerRegistry::Add<Pragma>
    PragmaEntry(PluginName, "Tells a header that Lanes is active");

} // namespace lanes
