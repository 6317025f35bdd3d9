// Names that are newer than Clang. Packs and programs have filled those gaps
// themselves, so theirs come first.

#ifndef LANES_DECLARE_RECENTNAMES_H
#define LANES_DECLARE_RECENTNAMES_H

#include "Declare/Environment.h"

namespace clang {
class IdentifierInfo;
class Sema;
} // namespace clang

namespace lanes {

/// Whether \p Library is built in, has \p Name, and only as recent intrinsics.
bool isRecentName(const Image &Library, llvm::StringRef Name);

/// Whether it is such a name, and a visible pack or the program has it too.
bool givesWay(clang::Sema &S, const Environment &Unit, const Image &Library,
              clang::IdentifierInfo &Name);

} // namespace lanes

#endif
