#include "Driver/StockBuiltins.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace lanes {

/// An AST file records every builtin, and its reader needs our place as the
/// source of identifiers.
static bool mayUseASTFiles(const CompilerInstance &Compiler) {
  const HeaderSearchOptions &Search = Compiler.getHeaderSearchOpts();
  const FrontendOptions &Options = Compiler.getFrontendOpts();
  const LangOptions &Language = Compiler.getLangOpts();
  return !Compiler.getPreprocessorOpts().ImplicitPCHInclude.empty() ||
         !Compiler.getPreprocessorOpts().ChainedIncludes.empty() ||
         !Search.PrebuiltModuleFiles.empty() ||
         !Search.PrebuiltModulePaths.empty() || !Options.ModuleFiles.empty() ||
         !Options.ModuleOutputPath.empty() ||
         Options.DashX.getFormat() != InputKind::Source ||
         Language.isCompilingModule() ||
         (Language.Modules && Language.ImplicitModules &&
          Search.ImplicitModuleMaps);
}

void StockBuiltins::attach(CompilerInstance &Compiler) {
  const llvm::Triple &Triple = Compiler.getTarget().getTriple();
  // For these, which builtins exist does not depend on the language.
  bool IsUniform =
      (Triple.isAArch64() || Triple.isAMDGCN() || Triple.isX86()) &&
      !Compiler.getLangOpts().MicrosoftExt && !Compiler.getAuxTarget();
  if (!IsUniform || !Compiler.hasPreprocessor() || mayUseASTFiles(Compiler))
    return;
  Names = &Compiler.getPreprocessor().getIdentifierTable();
  Names->setExternalIdentifierLookup(this);
  Generic.emplace(Compiler.getLangOpts());
  unsigned ID = Builtin::FirstTSBuiltin;
  for (const Builtin::InfosShard &Table :
       Compiler.getTarget().getTargetBuiltins()) {
    if (Table.NamePrefix.empty())
      registerShard({Table, ID});
    else
      Waiting.emplace_back(Table, ID);
    ID += Table.Infos.size();
  }
}

void StockBuiltins::registerShard(const Shard &Builtins) {
  auto [Table, ID] = Builtins;
  SmallString<64> Name;
  for (const Builtin::Info &Info : Table.Infos) {
    Name.assign({Table.NamePrefix, (*Table.Strings)[Info.Offsets.Name]});
    if (!(Info.Langs & MS_LANG))
      Names->getOwn(Name).setBuiltinID(ID);
    ++ID;
  }
}

IdentifierInfo *StockBuiltins::get(StringRef Name) {
  if (unsigned ID = Generic->find(Name)) {
    IdentifierInfo &Builtin = Names->getOwn(Name);
    Builtin.setBuiltinID(ID);
    return &Builtin;
  }
  if (!Name.starts_with("__builtin_"))
    return nullptr;
  llvm::erase_if(Waiting, [&](const Shard &Builtins) {
    bool IsNamed = Name.starts_with(Builtins.first.NamePrefix);
    if (IsNamed)
      registerShard(Builtins);
    return IsNamed;
  });
  return &Names->getOwn(Name);
}

IdentifierIterator *StockBuiltins::getIdentifiers() {
  struct Keys : IdentifierIterator {
    IdentifierTable::iterator At, End;
    StringRef Next() override { return At == End ? "" : (At++)->getKey(); }
  };
  auto *All = new Keys;
  All->At = Generic->all().begin();
  All->End = Generic->all().end();
  return All;
}

// The link sends Clang's calls of Builtin::Context::initializeBuiltins here.
#define INITIALIZE                                                             \
  "_ZN5clang7Builtin7Context18initializeBuiltinsERNS_15IdentifierTableERKNS_"  \
  "11LangOptionsE"
using Initializer = void(Builtin::Context *, IdentifierTable &,
                         const LangOptions &);
Initializer registerAll asm("__real_" INITIALIZE);
Initializer registerUnlessAttached asm("__wrap_" INITIALIZE);
void registerUnlessAttached(Builtin::Context *Builtins, IdentifierTable &Names,
                            const LangOptions &Language) {
  if (!dynamic_cast<StockBuiltins *>(Names.getExternalIdentifierLookup()))
    registerAll(Builtins, Names, Language);
}

} // namespace lanes
