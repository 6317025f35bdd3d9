// Notices a call that is made as if it changed a vector in place.

#ifndef LANES_ASSIST_DROPPEDRESULTS_H
#define LANES_ASSIST_DROPPEDRESULTS_H

#include "Check/CallChecker.h"

namespace lanes {

/// Nothing uses the value of \p Statement.
void warnOfDroppedResult(CallChecker &Checker, const clang::Stmt &Statement);

} // namespace lanes

#endif
