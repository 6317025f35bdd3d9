// Refuses a name that both a pack and a built-in library define.

#ifndef LANES_CHECK_CLASHES_H
#define LANES_CHECK_CLASHES_H

#include "Declare/Environment.h"

namespace clang {
class IdentifierInfo;
class Sema;
} // namespace clang

namespace lanes {

/// It is a fatal error if both are visible, unless the name is a recent one.
void rejectClash(clang::Sema &S, const Environment &Unit,
                 const clang::IdentifierInfo &Name);

} // namespace lanes

#endif
