// What Lanes adds to a diagnostic of Clang's.

#ifndef LANES_ASSIST_NOTE_H
#define LANES_ASSIST_NOTE_H

#include "clang/Basic/Diagnostic.h"

namespace lanes {

struct Note {
  clang::SourceLocation Location;
  std::string Message;
  /// Null unless the fix is certain.
  clang::FixItHint Fix;
};

inline clang::StoredDiagnostic store(clang::DiagnosticsEngine &Diags,
                                     const Note &Added) {
  return {clang::DiagnosticsEngine::Note,
          Diags.getCustomDiagID(clang::DiagnosticsEngine::Note, "%0"),
          Added.Message,
          clang::FullSourceLoc(Added.Location, Diags.getSourceManager()),
          {},
          llvm::ArrayRef(Added.Fix).take_front(!Added.Fix.isNull())};
}

} // namespace lanes

#endif
