#include "Cache/Hazards.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lanes::cache {

/// The first words of the pragmas whose effect ends with their file or their
/// statement, is in a precompiled header, or shows in checkEnd().
static constexpr std::array KnownPragmas = {"once",
                                            "lanes",
                                            "lanes_pack",
                                            "lanes_native",
                                            "pack",
                                            "STDC",
                                            "float_control",
                                            "unroll",
                                            "nounroll",
                                            "ivdep",
                                            "region",
                                            "endregion",
                                            "mark",
                                            "warning",
                                            "message",
                                            "GCC system_header",
                                            "GCC diagnostic",
                                            "GCC visibility",
                                            "GCC poison",
                                            "GCC unroll",
                                            "GCC nounroll",
                                            "GCC ivdep",
                                            "GCC target",
                                            "GCC optimize",
                                            "GCC push_options",
                                            "GCC pop_options",
                                            "clang system_header",
                                            "clang diagnostic",
                                            "clang attribute",
                                            "clang loop",
                                            "clang fp",
                                            "omp parallel",
                                            "omp for",
                                            "omp simd",
                                            "omp barrier",
                                            "omp critical",
                                            "omp atomic",
                                            "omp single"};

static bool isWordPart(char Letter) {
  return llvm::isAlnum(Letter) || Letter == '_';
}

static StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(" \t(\"");
  StringRef Word = Text.take_while(isWordPart);
  Text = Text.drop_front(Word.size());
  // It may go on in the next line.
  return Text.starts_with("\\") ? "" : Word;
}

class Hazards::Watcher : public PPCallbacks {
public:
  Watcher(Hazards &Found, Preprocessor &PP, llvm::sys::fs::UniqueID MainFile)
      : Found(Found), PP(PP), MainFile(MainFile) {}

private:
  void PragmaDirective(SourceLocation Place,
                       PragmaIntroducerKind Introducer) override {
    if (Introducer == PIK___pragma)
      return Found.add(Outcome::HeaderState, Place);
    // Every lexer of a file or of a _Pragma is one of these.
    const auto &Words = *static_cast<Lexer *>(PP.getCurrentLexer());
    StringRef Text = Words.getBuffer().substr(Words.getBufferLocation() -
                                              Words.getBuffer().begin());
    StringRef First = takeWord(Text), Second = takeWord(Text);
    if (First == "push_macro" && !Second.empty())
      Found.MacroPushes[Second].push_back(
          {Place, PP.getMacroInfo(PP.getIdentifierInfo(Second))});
    else if (First == "pop_macro" && !Second.empty())
      pop(Found.MacroPushes[Second]);
    else if (!llvm::is_contained(KnownPragmas, First) &&
             !llvm::is_contained(KnownPragmas, (First + " " + Second).str()))
      Found.add(Outcome::HeaderState, Place);
  }

  void PragmaDiagnosticPush(SourceLocation Place, StringRef) override {
    Found.DiagnosticPushes.push_back(Place);
  }
  void PragmaDiagnosticPop(SourceLocation, StringRef) override {
    pop(Found.DiagnosticPushes);
  }

  /// What -include names takes the state of the warnings from whenever Clang
  /// first asks about it.
  void PragmaDiagnostic(SourceLocation Place, StringRef, diag::Severity,
                        StringRef) override {
    if (!PP.getPreprocessorOpts().Includes.empty())
      Found.add(Outcome::HeaderState, Place);
  }

  static void pop(auto &Stack) {
    if (!Stack.empty())
      Stack.pop_back();
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *) override {
    if (!Macro.getMacroInfo()->isBuiltinMacro())
      return;
    const SourceManager &Sources = PP.getSourceManager();
    StringRef Word = Name.getIdentifierInfo()->getName();
    if (llvm::is_contained(
            {"__DATE__", "__TIME__", "__TIMESTAMP__", "__BASE_FILE__"}, Word) ||
        (llvm::is_contained({"__LINE__", "__FILE__", "__FILE_NAME__"}, Word) &&
         Sources.isWrittenInMainFile(
             Sources.getExpansionLoc(Name.getLocation()))))
      Found.add(Outcome::HeaderVaries, Name.getLocation());
  }

  /// -Wunused-macros forgets those in a precompiled header.
  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    if (Macro->getMacroInfo()->isWarnIfUnused())
      Found.add(Outcome::HeaderMessages, Name.getLocation());
  }

  void InclusionDirective(SourceLocation Place, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    meet(Place, File);
  }
  void HasInclude(SourceLocation Place, StringRef, bool,
                  OptionalFileEntryRef File,
                  SrcMgr::CharacteristicKind) override {
    meet(Place, File);
  }
  void EmbedDirective(SourceLocation Place, StringRef, bool,
                      OptionalFileEntryRef,
                      const LexEmbedParametersResult &) override {
    Found.add(Outcome::HeaderFile, Place);
  }
  void HasEmbed(SourceLocation Place, StringRef, bool,
                OptionalFileEntryRef) override {
    Found.add(Outcome::HeaderFile, Place);
  }

  void meet(SourceLocation Place, OptionalFileEntryRef File) {
    if (File && File->getUniqueID() == MainFile)
      Found.add(Outcome::HeaderFile, Place);
  }

  Hazards &Found;
  Preprocessor &PP;
  llvm::sys::fs::UniqueID MainFile;
};

void Hazards::watch(Preprocessor &PP, llvm::sys::fs::UniqueID MainFile) {
  Sources = &PP.getSourceManager();
  PP.addPPCallbacks(std::make_unique<Watcher>(*this, PP, MainFile));
}

std::string Hazards::checkEnd(Sema &S) {
  // Clang pushes some of its own macros.
  std::string Pragmas;
  for (const auto &[Name, Stack] : MacroPushes)
    for (const Push &Each : Stack) {
      if (Each.Macro != S.PP.getMacroInfo(S.PP.getIdentifierInfo(Name)))
        add(Outcome::HeaderState, Each.Place);
      Pragmas += ("#pragma push_macro(\"" + Name + "\")\n").str();
    }
  if (!DiagnosticPushes.empty())
    add(Outcome::HeaderState, DiagnosticPushes.front());
  if (S.AlignPackStack.hasValue() || !S.AlignPackStack.Stack.empty())
    add(Outcome::HeaderState, S.AlignPackStack.CurrentPragmaLocation);
  if (S.FpPragmaStack.hasValue() || !S.FpPragmaStack.Stack.empty())
    add(Outcome::HeaderState, S.FpPragmaStack.CurrentPragmaLocation);
  if (!S.PragmaAttributeStack.empty())
    add(Outcome::HeaderState, S.PragmaAttributeStack.front().Loc);
  if (S.VisContext)
    add(Outcome::HeaderState);
  // Clang checks later uses of a section against the first.
  for (const auto &Section : S.Context.SectionInfos)
    add(Outcome::HeaderState, Section.second.Decl
                                  ? Section.second.Decl->getLocation()
                                  : SourceLocation());
  // These came up in a deduction, and wait for the first use of its result.
  for (const auto &[Deduced, Messages] : S.SuppressedDiagnostics)
    for (const auto &[Place, Message] : Messages)
      if (S.Diags.getDiagnosticLevel(Message.getDiagID(), Place) >
          DiagnosticsEngine::Note)
        add(Outcome::HeaderMessages, Place);
  return Pragmas;
}

void Hazards::add(Outcome Reason, SourceLocation Place) {
  if (First)
    return;
  First = {Reason, 0};
  while (Sources && Place.isValid()) {
    auto [File, Offset] = Sources->getDecomposedExpansionLoc(Place);
    if (File == Sources->getMainFileID())
      First->Offset = Offset;
    Place = Sources->getIncludeLoc(File);
  }
}

void Hazards::HandleDiagnostic(DiagnosticsEngine::Level,
                               const Diagnostic &Message) {
  add(Outcome::HeaderMessages, Message.getLocation());
}

} // namespace lanes::cache
