// The commands of the lanes tool.

#ifndef LANES_QUERY_COMMANDS_H
#define LANES_QUERY_COMMANDS_H

#include "Processors.h"
#include "lanes/Catalog.h"

namespace lanes {

/// What the options that all commands share have asked for.
struct Query {
  Catalog Libraries;
  /// Those that --library leaves.
  std::vector<const Image *> Chosen;
  Processors Targets;
  /// Null without --march or --mcpu.
  const Subtarget *Target = nullptr;
  /// As those options gave it.
  std::string TargetName;
  bool AsJson = false;

  /// Whether the target, if there is one, has the intrinsic.
  bool admits(const IntrinsicRef &Callee) const {
    return !Target || callerOn(*Target, Callee);
  }
};

/// With many overloads, only \p AllInFull gives the code of each.
llvm::Error show(Query &Asked, llvm::StringRef Name, bool AllInFull);

/// Lists the intrinsics that match every word.
llvm::Error findMatches(const Query &Asked, llvm::ArrayRef<std::string> Words);

/// Writes the HTML reference.
llvm::Error writeReference(const Query &Asked, llvm::StringRef Folder);

} // namespace lanes

#endif
