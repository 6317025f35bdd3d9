// Registers Clang's own builtins only when a source names them.
//
// On AArch64 they number over ten thousand, and naming them all is a third of
// the work on a small file. Lanes' headers use none.

#ifndef LANES_STARTUP_STOCKBUILTINS_H
#define LANES_STARTUP_STOCKBUILTINS_H

#include "Startup/GenericBuiltins.h"
#include "clang/Basic/Builtins.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace lanes {

class StockBuiltins {
public:
  explicit StockBuiltins(clang::Preprocessor &PP);

  /// Registers \p Name if it is a builtin. Null if there is no need to.
  clang::IdentifierInfo *find(llvm::StringRef Name);

private:
  /// A table of the target's builtins, and the ID of its first.
  using Shard = std::pair<clang::Builtin::InfosShard, unsigned>;

  void registerShard(const Shard &Builtins);

  clang::IdentifierTable &Names;
  GenericBuiltins Generic;
  llvm::SmallVector<Shard, 8> Waiting;
};

} // namespace lanes

#endif
