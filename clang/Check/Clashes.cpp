#include "Check/Clashes.h"
#include "Declare/RecentNames.h"
#include "Declare/Visibility.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace lanes {

void rejectClash(Sema &S, const Environment &Unit, const IdentifierInfo &Name) {
  auto Defines = [&](const Image *Library) {
    return !Library->find(Name.getName()).empty() &&
           !isRecentName(*Library, Name.getName());
  };
  // Packs come last.
  if (Unit.libraries().back()->isBuiltIn() ||
      llvm::count_if(Unit.libraries(), Defines) < 2)
    return;
  auto Owners = llvm::filter_to_vector(visibleLibraries(S, Unit), Defines);
  if (Owners.size() > 1 && !Owners.back()->isBuiltIn())
    S.Diags.Report(S.Diags.getCustomDiagID(DiagnosticsEngine::Fatal,
                                           "%0 defines %1, and so does %2"))
        << Unit.catalog().describe(*Owners.back()) << &Name
        << Unit.catalog().describe(*Owners.front());
}

} // namespace lanes
