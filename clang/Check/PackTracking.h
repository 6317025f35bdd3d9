// Ties the packs of a compilation to their headers and to the build system.

#ifndef LANES_CHECK_PACKTRACKING_H
#define LANES_CHECK_PACKTRACKING_H

#include "Declare/Environment.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lanes {

/// Checks that the header of a pack belongs to the pack that is loaded, and
/// names the packs in dependency files and in preprocessed output.
void trackPacks(clang::CompilerInstance &Compiler, const Catalog &Libraries);

} // namespace lanes

#endif
