#include "Shortcuts/LateNames.h"
#include "Shortcuts/MacroLine.h"
#include "Shortcuts/RepeatedPrototypes.h"
#include "Shortcuts/StockBuiltins.h"
#include "Shortcuts/TupleLine.h"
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
  explicit LateNames(CompilerInstance &Compiler)
      : Compiler(Compiler), PP(Compiler.getPreprocessor()), Builtins(PP) {}

  /// The lexer must be at the start of a line.
  void skipSimpleLines(Lexer &Reader);

private:
  struct Line {
    SourceLocation Start;
    /// Null for a macro.
    TypedefNameDecl *Vector;
  };

  IdentifierInfo *get(StringRef Name) override;
  /// The names that typo correction may suggest.
  IdentifierIterator *getIdentifiers() override;
  bool postpone(StringRef Text, SourceLocation Start);

  CompilerInstance &Compiler;
  Preprocessor &PP;
  StockBuiltins Builtins;
  llvm::DenseMap<StringRef, Line> Waiting{1024};
  /// One macro can name the next, to any depth.
  SmallVector<SourceLocation> MacrosToRead;
};

struct AfterDefine : PPCallbacks {
  AfterDefine(Preprocessor &PP, LateNames &Names) : PP(PP), Names(Names) {}
  void MacroDefined(const Token &Name, const MacroDirective *) override {
    // Only there does Clang have no warning to give of a line.
    if (PP.getSourceManager().isInSystemHeader(Name.getLocation()))
      Names.skipSimpleLines(*static_cast<Lexer *>(PP.getCurrentLexer()));
  }
  Preprocessor &PP;
  LateNames &Names;
};

} // namespace

bool LateNames::postpone(StringRef Text, SourceLocation Start) {
  StringRef Name = simpleMacroIn(Text);
  TypedefNameDecl *Vector = nullptr;
  if (Name.empty() && Compiler.hasSema())
    std::tie(Name, Vector) = tupleIn(Compiler.getSema(), Text);
  IdentifierTable &Met = PP.getIdentifierTable();
  // A builtin can be met along with another, without being asked about.
  return !Name.empty() && !Name.starts_with("__builtin_") &&
         Met.find(Name) == Met.end() &&
         Waiting.try_emplace(Name, Line{Start, Vector}).second;
}

void LateNames::skipSimpleLines(Lexer &Reader) {
  StringRef File = Reader.getBuffer();
  size_t Start = Reader.getCurrentBufferOffset();
  for (size_t End; (End = File.find('\n', Start)) != StringRef::npos;
       Start = End + 1) {
    if (!postpone(File.slice(Start, End),
                  Reader.getFileLoc().getLocWithOffset(Start)))
      break;
  }
  Reader.seek(Start, /*IsAtStartOfLine=*/true);
}

IdentifierInfo *LateNames::get(StringRef Name) {
  IdentifierInfo *Builtin = Builtins.find(Name);
  auto Found = Waiting.find(Name);
  if (Found == Waiting.end())
    return Builtin;
  // From here on Clang has met the name, and does not ask again.
  IdentifierInfo &Met = PP.getIdentifierTable().getOwn(Name);
  auto [Start, Vector] = Found->second;
  if (Vector) {
    declareTuple(Compiler.getSema(), Met, *Vector, Start);
    return &Met;
  }
  MacrosToRead.push_back(Start);
  if (MacrosToRead.size() == 1) {
    for (size_t Next = 0; Next < MacrosToRead.size(); ++Next)
      defineMacro(PP, MacrosToRead[Next]);
    MacrosToRead.clear();
  }
  return &Met;
}

IdentifierIterator *LateNames::getIdentifiers() {
  struct List : IdentifierIterator {
    std::vector<StringRef> Names;
    StringRef Next() override { return At < Names.size() ? Names[At++] : ""; }
    size_t At = 0;
  };
  auto *All = new List;
  for (const auto &Builtin : Builtins.generic())
    All->Names.push_back(Builtin.getKey());
  for (auto [Name, Unread] : Waiting)
    if (Unread.Vector)
      All->Names.push_back(Name);
  return All;
}

/// An AST file records every name, and its reader needs our place as the source
/// of identifiers.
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

static bool listsDefinitions(const CompilerInstance &Compiler) {
  const CodeGenOptions &Output = Compiler.getCodeGenOpts();
  return Compiler.getFrontendOpts().ProgramAction ==
             frontend::PrintPreprocessedInput ||
         Output.MacroDebugInfo || Output.hasMaybeUnusedDebugInfo() ||
         !Compiler.getDiagnostics().getSuppressSystemWarnings();
}

std::unique_ptr<IdentifierInfoLookup>
defineNamesLate(CompilerInstance &Compiler) {
  const llvm::Triple &Triple = Compiler.getTarget().getTriple();
  // For these, which builtins exist does not depend on the language.
  bool IsUniform =
      (Triple.isAArch64() || Triple.isAMDGCN() || Triple.isX86()) &&
      !Compiler.getLangOpts().MicrosoftExt && !Compiler.getAuxTarget();
  if (!IsUniform || !Compiler.hasPreprocessor() || mayUseASTFiles(Compiler))
    return nullptr;
  Preprocessor &PP = Compiler.getPreprocessor();
  auto Names = std::make_unique<LateNames>(Compiler);
  PP.getIdentifierTable().setExternalIdentifierLookup(Names.get());
  if (!listsDefinitions(Compiler) && !Compiler.getLangOpts().Modules) {
    PP.addPPCallbacks(std::make_unique<AfterDefine>(PP, *Names));
    skipRepeatedPrototypes(PP);
  }
  return Names;
}

LANES_WRAP("_ZN5clang7Builtin7Context18initializeBuiltinsERNS_"
           "15IdentifierTableERKNS_11LangOptionsE",
           registerAll, registerUnlessLate,
           void(Builtin::Context *, IdentifierTable &, const LangOptions &));
void registerUnlessLate(Builtin::Context *Builtins, IdentifierTable &Names,
                        const LangOptions &Language) {
  if (!dynamic_cast<LateNames *>(Names.getExternalIdentifierLookup()))
    registerAll(Builtins, Names, Language);
}

} // namespace lanes
