#include "Check/Warnings.h"
#include "clang/Basic/DiagnosticOptions.h"

using namespace clang;

namespace lanes {

/// In the order of Warning.
static constexpr std::array Groups = {
    "argument-outside-range", "vector-conversion", "unused-value",
    "user-defined-warnings", "float-conversion"};

Warnings::Warnings(DiagnosticsEngine &Diags) {
  DiagnosticIDs &Known = *Diags.getDiagnosticIDs();
  for (StringRef Group : Groups) {
    Ids.push_back(Known.getCustomDiagID(
        {diag::Severity::Warning, "%0", DiagnosticIDs::CLASS_WARNING, false,
         false, DiagnosticIDs::getGroupForWarningOption(Group)}));
    // A custom warning copies this setting when it is first asked about, and
    // Clang's own warnings never read it.
    Known.setGroupNoWarningsAsError(Group, true);
    [[maybe_unused]] volatile auto Asked =
        Diags.getDiagnosticLevel(Ids.back(), {});
    Known.setGroupNoWarningsAsError(
        Group, llvm::is_contained(Diags.getDiagnosticOptions().Warnings,
                                  ("no-error=" + Group).str()));
  }
}

} // namespace lanes
