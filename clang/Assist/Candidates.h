// Says which signatures come near a call that failed.

#ifndef LANES_ASSIST_CANDIDATES_H
#define LANES_ASSIST_CANDIDATES_H

#include "Assist/FailedCalls.h"
#include "Assist/Note.h"
#include "Declare/Environment.h"

namespace clang {
class Sema;
} // namespace clang

namespace lanes {

/// Names the intrinsic that does the same to such arguments, if there is one.
std::optional<Note> findSibling(clang::Sema &S, const Environment &Unit,
                                const FailedCall &Call);

/// The sibling that takes the arguments, if any does, and the nearest overloads
/// of the name itself. Empty if the name is in no library.
std::vector<Note> explainCall(clang::Sema &S, const Environment &Unit,
                              const FailedCall &Call);

} // namespace lanes

#endif
