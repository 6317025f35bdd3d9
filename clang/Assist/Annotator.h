// Stands between Clang and whatever shows its diagnostics, to add notes.

#ifndef LANES_ASSIST_ANNOTATOR_H
#define LANES_ASSIST_ANNOTATOR_H

#include "Assist/FailedCalls.h"
#include "Assist/UnknownNames.h"

namespace lanes {

/// An error in a call comes before its arguments can be seen, so from then on
/// diagnostics are held until the enclosing declaration is complete.
class Annotator : public clang::DiagnosticConsumer {
public:
  Annotator(clang::Sema &S, const Environment &Unit);
  ~Annotator() override { withdraw(); }

  void declarationFinished(clang::Decl &Declaration) {
    if (!Held.empty())
      inspect(Declaration);
  }
  /// Shows what is held, and hands the diagnostics back.
  void withdraw();

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  bool IncludeInDiagnosticCounts() const override {
    return Next->IncludeInDiagnosticCounts();
  }
  void EndSourceFile() override;

private:
  void inspect(clang::Decl &Declaration);
  void release();
  bool isNoteAtMarker(clang::DiagnosticsEngine::Level Level,
                      clang::SourceLocation Place) const;
  clang::StoredDiagnostic restate(clang::DiagnosticsEngine::Level Level,
                                  const clang::Diagnostic &Info) const;
  void show(clang::DiagnosticsEngine::Level Level,
            const clang::Diagnostic &Info);
  void pass(const clang::StoredDiagnostic &Stored);

  clang::Sema &S;
  const Environment &Unit;
  clang::DiagnosticsEngine &Diags;
  clang::DiagnosticConsumer *Next;
  std::unique_ptr<clang::DiagnosticConsumer> OwnedNext;
  bool IsInstalled = true;
  /// Of the last error or warning shown.
  clang::SourceLocation LastPlace;
  UnknownNames Names;
  FailedCalls Calls;
  std::vector<clang::StoredDiagnostic> Held;
};

} // namespace lanes

#endif
