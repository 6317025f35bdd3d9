// Which libraries the source may use at this point.

#ifndef LANES_DECLARE_VISIBILITY_H
#define LANES_DECLARE_VISIBILITY_H

#include "Declare/Environment.h"
#include "Declare/Lookup.h"

namespace lanes {

/// Those that need no header, and those whose header has been included.
inline llvm::SmallVector<const Image *, 8>
visibleLibraries(clang::Sema &S, const Environment &Unit) {
  llvm::SmallVector<const Image *, 8> Visible;
  for (const Image *Library : Unit.libraries())
    if (!Library->library().Header || findMarker(S, Library->name()))
      Visible.push_back(Library);
  return Visible;
}

} // namespace lanes

#endif
