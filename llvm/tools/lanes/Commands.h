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
  /// Whether --mcpu gave it, so that it has timings.
  bool IsProcessor = false;
  bool AsJson = false;

  /// Whether the target, if there is one, has the intrinsic.
  bool admits(const IntrinsicRef &Callee) const {
    return !Target || callerOn(*Target, Callee);
  }
  /// On the target if there is one, or else on the default.
  std::optional<TargetFacts> callerOf(const IntrinsicRef &Callee) {
    return Target ? callerOn(*Target, Callee) : Targets.defaultCaller(Callee);
  }
  /// The overloads of a name: first those that the target has, each kind with
  /// the commonest first. It is an error if there are none.
  llvm::Expected<std::vector<IntrinsicRef>> lookUp(llvm::StringRef Name) const;
};

void sortByRarity(llvm::MutableArrayRef<IntrinsicRef> Overloads);

/// With many overloads, only \p AllInFull gives the code of each.
llvm::Error show(Query &Asked, llvm::StringRef Name, bool AllInFull);

/// Lists the families that match every word, or \p EveryName in them.
llvm::Error findMatches(Query &Asked, llvm::ArrayRef<std::string> Words,
                        bool EveryName);

/// Computes a call. A scalable vector has \p VectorBits, or if zero the fewest.
llvm::Error evaluateCall(Query &Asked, llvm::StringRef Name,
                         llvm::ArrayRef<std::string> Arguments,
                         unsigned VectorBits);

/// Writes the HTML reference.
llvm::Error writeReference(Query &Asked, llvm::StringRef Folder);

} // namespace lanes

#endif
