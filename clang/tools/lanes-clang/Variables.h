// The environment variables that Clang's main program reads, as its libraries
// do not.

#ifndef LANES_DRIVER_VARIABLES_H
#define LANES_DRIVER_VARIABLES_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/StringSaver.h"

namespace clang::driver {
class Driver;
} // namespace clang::driver

namespace lanes {

/// Puts CL before the arguments and _CL_ after them.
void addClVariables(llvm::SmallVectorImpl<const char *> &Arguments,
                    llvm::StringSaver &Strings);

/// Applies the edits in CCC_OVERRIDE_OPTIONS.
void applyOverrides(llvm::SmallVectorImpl<const char *> &Arguments,
                    llvm::StringSet<> &Strings);

/// Turns on the logs that CC_PRINT_* and CC_LOG_DIAGNOSTICS ask for. False
/// after an error.
bool enableLogs(clang::driver::Driver &TheDriver);

} // namespace lanes

#endif
