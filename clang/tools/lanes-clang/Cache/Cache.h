// Parses the leading includes of a file once: see docs/cache.md.

#ifndef LANES_CACHE_CACHE_H
#define LANES_CACHE_CACHE_H

#include "llvm/ADT/ArrayRef.h"
#include <optional>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace lanes::cache {

/// The exit status, or empty if the job is still to be done, without the cache.
/// \p Arguments starts with the program and -cc1, and gave \p Options.
std::optional<int> compile(const clang::CompilerInvocation &Options,
                           llvm::ArrayRef<const char *> Arguments);

} // namespace lanes::cache

#endif
