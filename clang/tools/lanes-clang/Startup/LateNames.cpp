#include "Startup/LateNames.h"
#include "Startup/StockBuiltins.h"
#include "lanes/Wrap.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace lanes {
namespace {

class LateNames : public IdentifierInfoLookup {
public:
  explicit LateNames(Preprocessor &PP) : PP(PP), Builtins(PP) { Active = this; }
  ~LateNames() override { Active = nullptr; }

  static inline const IdentifierInfoLookup *Active = nullptr;

private:
  IdentifierInfo *get(StringRef Name) override { return Builtins.find(Name); }
  /// The names that typo correction may suggest.
  IdentifierIterator *getIdentifiers() override;

  Preprocessor &PP;
  StockBuiltins Builtins;
  /// Every builtin, as Clang would have registered them.
  std::optional<IdentifierTable> Every;
};

} // namespace

IdentifierIterator *LateNames::getIdentifiers() {
  struct List : IdentifierIterator {
    std::vector<StringRef> Names;
    StringRef Next() override { return At < Names.size() ? Names[At++] : ""; }
    size_t At = 0;
  };
  if (!Every)
    PP.getBuiltinInfo().initializeBuiltins(Every.emplace(), PP.getLangOpts());
  auto *All = new List;
  for (const auto &Builtin : *Every)
    All->Names.push_back(Builtin.getKey());
  return All;
}

bool mayUseASTFiles(const CompilerInvocation &Job) {
  const HeaderSearchOptions &Search = Job.getHeaderSearchOpts();
  const FrontendOptions &Options = Job.getFrontendOpts();
  const LangOptions &Language = Job.getLangOpts();
  return !Job.getPreprocessorOpts().ImplicitPCHInclude.empty() ||
         !Job.getPreprocessorOpts().ChainedIncludes.empty() ||
         !Search.PrebuiltModuleFiles.empty() ||
         !Search.PrebuiltModulePaths.empty() || !Options.ModuleFiles.empty() ||
         !Options.ModuleOutputPath.empty() ||
         Options.DashX.getFormat() != InputKind::Source ||
         Language.isCompilingModule() ||
         (Language.Modules && Language.ImplicitModules &&
          Search.ImplicitModuleMaps);
}

std::unique_ptr<IdentifierInfoLookup>
defineNamesLate(CompilerInstance &Compiler) {
  const llvm::Triple &Triple = Compiler.getTarget().getTriple();
  // For these, which builtins exist does not depend on the language.
  bool IsUniform =
      (Triple.isAArch64() || Triple.isAMDGCN() || Triple.isX86()) &&
      !Compiler.getLangOpts().MicrosoftExt && !Compiler.getAuxTarget();
  bool IsCompleting =
      !Compiler.getFrontendOpts().CodeCompletionAt.FileName.empty();
  // An AST file records every name, and its reader needs our place as the
  // source of identifiers.
  if (!IsUniform || IsCompleting || !Compiler.hasPreprocessor() ||
      mayUseASTFiles(Compiler.getInvocation()))
    return nullptr;
  Preprocessor &PP = Compiler.getPreprocessor();
  auto Names = std::make_unique<LateNames>(PP);
  PP.getIdentifierTable().setExternalIdentifierLookup(Names.get());
  return Names;
}

static constinit const IdentifierTable *LeftToAST = nullptr;

void leaveBuiltinsToAST(const IdentifierTable &Names) { LeftToAST = &Names; }

LANES_WRAP("_ZN5clang7Builtin7Context18initializeBuiltinsERNS_"
           "15IdentifierTableERKNS_11LangOptionsE",
           registerAll, registerUnlessLate,
           void(Builtin::Context *, IdentifierTable &, const LangOptions &));
void registerUnlessLate(Builtin::Context *Builtins, IdentifierTable &Names,
                        const LangOptions &Language) {
  if (&Names == LeftToAST)
    return;
  if (!LateNames::Active ||
      Names.getExternalIdentifierLookup() != LateNames::Active)
    registerAll(Builtins, Names, Language);
}

} // namespace lanes
