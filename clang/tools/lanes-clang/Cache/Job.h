// Which jobs the cache takes, and which of them share an entry.

#ifndef LANES_CACHE_JOB_H
#define LANES_CACHE_JOB_H

#include "Cache/Folder.h"
#include "Cache/LeadingIncludes.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/Support/FileSystem.h"

namespace lanes::cache {

struct Job {
  /// It stays as it is, for a compilation without the cache.
  const clang::CompilerInvocation &Options;
  llvm::ArrayRef<const char *> Arguments;
  llvm::StringRef File;
  llvm::sys::fs::UniqueID FileID;
  llvm::StringRef Source;
  LeadingIncludes Includes;

  /// The folder of the file as it is spelt, with its last slash.
  llvm::StringRef home() const { return File.take_front(File.rfind('/') + 1); }
  /// Where a header would be that lay beside the file.
  std::string atHome(llvm::StringRef Name) const;
  /// A hash of all that matters, other than what the preprocessor looks up.
  std::string key() const;
};

/// Why a precompiled header might change the result, going by options alone.
std::optional<Outcome> reasonToBypass(const clang::CompilerInvocation &Options);

} // namespace lanes::cache

#endif
