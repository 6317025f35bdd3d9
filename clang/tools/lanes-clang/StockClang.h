// The installed Clang, which supplies the built-in headers, the run-time
// libraries and the tools, and runs the jobs that lanes-clang cannot.

#ifndef LANES_DRIVER_STOCKCLANG_H
#define LANES_DRIVER_STOCKCLANG_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace lanes {

/// The one that LANES_CLANG names, or else the one that Lanes was built with.
const std::string &stockClang();

/// Says so if it is not the release that is linked in. False if it is of no
/// use: missing, or of another series.
bool checkStockClang();

/// The first of \p Arguments is replaced. Negative if it did not finish.
int runStockClang(llvm::ArrayRef<const char *> Arguments);

} // namespace lanes

#endif
