#include "Check/PackTracking.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lanes {
namespace {

struct LoadedPack {
  std::string Marker;
  std::string Checksum;
  std::string Path;
};

/// `#pragma lanes_pack MARKER CHECKSUM`, which lanes-tblgen writes.
class PackPragma : public PragmaHandler {
public:
  explicit PackPragma(std::vector<LoadedPack> Packs)
      : PragmaHandler("lanes_pack"), Packs(std::move(Packs)) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &Next) override {
    auto Word = [&] {
      if (Next.isNot(tok::eod))
        PP.LexUnexpandedToken(Next);
      return Next.is(tok::identifier) ? Next.getIdentifierInfo()->getName()
                                      : "";
    };
    StringRef Marker = Word(), Checksum = Word();
    DiagnosticsEngine &Diags = PP.getDiagnostics();
    auto Pack = llvm::find_if(
        Packs, [&](const LoadedPack &Each) { return Each.Marker == Marker; });
    if (Pack == Packs.end())
      Diags.Report(
          Introducer.Loc,
          Diags.getCustomDiagID(DiagnosticsEngine::Fatal,
                                "the pack of this header is not loaded; add "
                                "-fplugin-arg-lanes-pack=<its .lanes file>"));
    else if (Pack->Checksum != Checksum)
      Diags.Report(Introducer.Loc,
                   Diags.getCustomDiagID(
                       DiagnosticsEngine::Fatal,
                       "this header belongs to another version of the pack "
                       "'%0'; run lanes-tblgen again"))
          << Pack->Path;
  }

private:
  std::vector<LoadedPack> Packs;
};

/// Whatever collects dependencies counts the files that __has_include finds.
/// Doing so last keeps the source file first in the list.
class PackDependency : public PPCallbacks {
public:
  PackDependency(Preprocessor &PP, std::string Path)
      : PP(PP), Path(std::move(Path)) {}

  void EndOfMainFile() override {
    PP.getPPCallbacks()->HasInclude(
        {}, Path, false, PP.getFileManager().getOptionalFileRef(Path),
        SrcMgr::C_User);
  }

private:
  Preprocessor &PP;
  std::string Path;
};

} // namespace

/// ccache watches the files that line markers name.
static void addLineMarker(Preprocessor &PP, StringRef Path) {
  std::string Text = PP.getPredefines();
  llvm::raw_string_ostream OS(Text);
  OS << "# 1 \"";
  OS.write_escaped(Path) << "\" 1\n# 1 \"<built-in>\" 2\n";
  PP.setPredefines(Text);
}

void trackPacks(CompilerInstance &Compiler, const Catalog &Libraries) {
  Preprocessor &PP = Compiler.getPreprocessor();
  std::vector<LoadedPack> Packs;
  for (const Image &Library : Libraries.libraries()) {
    if (Library.isBuiltIn())
      continue;
    std::string Path = Libraries.pathOf(Library).str();
    Packs.push_back({markerName(Library.name()),
                     "x" + llvm::utohexstr(Library.header().Checksum), Path});
    PP.addPPCallbacks(std::make_unique<PackDependency>(PP, Path));
    if (Compiler.getFrontendOpts().ProgramAction ==
        frontend::PrintPreprocessedInput)
      addLineMarker(PP, Path);
  }
  PP.AddPragmaHandler(new PackPragma(std::move(Packs)));
}

} // namespace lanes
