// A run of the compiler that shows nothing, so that another can replace it.

#ifndef LANES_CACHE_ATTEMPT_H
#define LANES_CACHE_ATTEMPT_H

#include "Cache/Job.h"
#include "clang/Basic/SourceManagerInternals.h"
#include "clang/Frontend/CompilerInstance.h"

namespace lanes::cache {

/// It has a copy of the options of \p Work, and writes no list of dependencies.
std::unique_ptr<clang::CompilerInstance>
createQuietCompiler(const Job &Work, clang::DiagnosticConsumer &Messages,
                    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files);

/// The notes that name a file, from #line and `#pragma GCC system_header`, in
/// order. A precompiled header makes their names absolute, and code sees them.
llvm::SmallVector<clang::LineEntry *> namedLines(clang::SourceManager &Sources);

} // namespace lanes::cache

#endif
