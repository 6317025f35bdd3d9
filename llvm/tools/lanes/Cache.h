// lanes cache: reports on the folder that LANES_CACHE names.

#ifndef LANES_QUERY_CACHE_H
#define LANES_QUERY_CACHE_H

#include "llvm/Support/Error.h"

namespace lanes {

/// Whether the command line names this command.
bool isCacheCommand();
llvm::Error runCacheCommand();

} // namespace lanes

#endif
