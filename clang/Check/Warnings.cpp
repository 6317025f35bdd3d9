#include "Check/Warnings.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes {

/// In the order of Warning.
static constexpr std::array<unsigned, 6> Peers = {
    diag::warn_argument_invalid_range,
    diag::ext_typecheck_convert_discards_qualifiers,
    diag::warn_incompatible_vectors,
    diag::warn_unused_call,
    diag::warn_diagnose_if_succeeded,
    diag::warn_impcast_float_integer};

/// Some peers are off by default. Only for the present state can Clang be asked
/// whether the user has turned them off, so this asks after each pragma.
class Warnings::PragmaWatcher : public PPCallbacks {
public:
  PragmaWatcher(DiagnosticsEngine &Diags,
                std::shared_ptr<std::vector<Switches>> History)
      : Diags(Diags), History(std::move(History)) {
    record({});
  }

  void PragmaDiagnostic(SourceLocation Place, StringRef, diag::Severity,
                        StringRef) override {
    record(Place);
  }
  void PragmaDiagnosticPop(SourceLocation Place, StringRef) override {
    record(Place);
  }

private:
  void record(SourceLocation Place) {
    // -Weverything turns on all that the user has not turned off.
    bool HadEverything = Diags.getEnableAllWarnings();
    Diags.setEnableAllWarnings(true);
    Switches Now{Place};
    for (auto [Index, Peer] : llvm::enumerate(Peers))
      Now.AreOff[Index] = Diags.isIgnored(Peer, {});
    Diags.setEnableAllWarnings(HadEverything);
    if (History->empty() || History->back().AreOff != Now.AreOff)
      History->push_back(Now);
  }

  DiagnosticsEngine &Diags;
  std::shared_ptr<std::vector<Switches>> History;
};

Warnings::Warnings(Preprocessor &PP)
    : Diags(PP.getDiagnostics()),
      History(std::make_shared<std::vector<Switches>>()) {
  PP.addPPCallbacks(std::make_unique<PragmaWatcher>(Diags, History));
}

bool Warnings::isOn(Warning Kind, SourceLocation Place) const {
  const SourceManager &Sources = Diags.getSourceManager();
  if (Diags.getSuppressAllDiagnostics() || Diags.hasFatalErrorOccurred() ||
      (Diags.getSuppressSystemWarnings() &&
       (Sources.isInSystemHeader(Place) || Sources.isInSystemMacro(Place))))
    return false;
  unsigned Peer = Peers[size_t(Kind)];
  if (!Diags.isIgnored(Peer, Place))
    return true;
  if (Diags.getDiagnosticIDs()->getDefaultMapping(Peer).getSeverity() !=
      diag::Severity::Ignored)
    return false;
  auto Later = llvm::partition_point(*History, [&](const Switches &Each) {
    return Each.From.isInvalid() ||
           Sources.isBeforeInTranslationUnit(Each.From, Place);
  });
  return !std::prev(Later)->AreOff[size_t(Kind)];
}

void Warnings::show(Warning Kind, SourceLocation Place, SourceRange Range,
                    StringRef Message,
                    const std::optional<Note> &Advice) const {
  unsigned Peer = Peers[size_t(Kind)];
  StringRef Group = Diags.getDiagnosticIDs()->getWarningOptionForDiag(Peer);
  const SourceManager &Sources = Diags.getSourceManager();
  if (Diags.getDiagnosticLevel(Peer, Place) >= DiagnosticsEngine::Error &&
      (!Diags.getWarningsAsErrors() ||
       llvm::is_contained(Diags.getDiagnosticOptions().Warnings,
                          ("error=" + Group).str())))
    Diags.Report(Place, Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                              "%0 [-Werror,-W%1]"))
        << Message << Group << Range;
  else
    Diags.Report({DiagnosticsEngine::Warning,
                  Peer,
                  Message,
                  FullSourceLoc(Place, Sources),
                  CharSourceRange::getTokenRange(Range),
                  {}});
  if (Advice)
    Diags.Report(store(Diags, *Advice));
}

} // namespace lanes
