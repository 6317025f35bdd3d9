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

void StockBuiltins::withhold(CompilerInstance &Compiler) {
  const llvm::Triple &Triple = Compiler.getTarget().getTriple();
  // For these, which builtins exist does not depend on the language.
  bool IsUniform =
      (Triple.isAArch64() || Triple.isAMDGCN() || Triple.isX86()) &&
      !Compiler.getLangOpts().MicrosoftExt && !Compiler.getAuxTarget();
  if (!IsUniform || !Compiler.hasPreprocessor() || mayUseASTFiles(Compiler))
    return;
  Names = &Compiler.getPreprocessor().getIdentifierTable();
  Compiler.getPreprocessor().getBuiltinInfo() = Builtin::Context();
}

void StockBuiltins::restore(CompilerInstance &Compiler) {
  if (!Names)
    return;
  const TargetInfo &Target = Compiler.getTarget();
  Compiler.getPreprocessor().getBuiltinInfo().InitializeTarget(Target, nullptr);
  unsigned ID = Builtin::FirstTSBuiltin;
  for (const Builtin::InfosShard &Table : Target.getTargetBuiltins()) {
    if (Table.NamePrefix.empty())
      registerShard({Table, ID});
    else
      Waiting.emplace_back(Table, ID);
    ID += Table.Infos.size();
  }
  if (!Waiting.empty())
    Names->setExternalIdentifierLookup(this);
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

} // namespace lanes
