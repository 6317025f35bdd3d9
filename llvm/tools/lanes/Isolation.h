// Runs work that may crash or never end: a back end, on input it cannot select.

#ifndef LANES_QUERY_ISOLATION_H
#define LANES_QUERY_ISOLATION_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <chrono>

namespace lanes {

/// What \p Work returns in a child process, which may use \p CpuTime.
llvm::Expected<std::string> isolate(llvm::function_ref<std::string()> Work,
                                    std::chrono::seconds CpuTime);

} // namespace lanes

#endif
