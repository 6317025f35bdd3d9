// Registers Clang's own target builtins only when a source names one.
//
// On AArch64 they number over ten thousand, and naming them all is a third of
// the work on a small file. Lanes' headers use none.

#ifndef LANES_DRIVER_STOCKBUILTINS_H
#define LANES_DRIVER_STOCKBUILTINS_H

#include "clang/Basic/Builtins.h"
#include "clang/Basic/IdentifierTable.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lanes {

class StockBuiltins : clang::IdentifierInfoLookup {
public:
  /// Before Clang registers builtins: takes the target's out of its sight.
  void withhold(clang::CompilerInstance &Compiler);
  /// After that, and before any token is read.
  void restore(clang::CompilerInstance &Compiler);

private:
  /// A table of builtins, and the ID of its first.
  using Shard = std::pair<clang::Builtin::InfosShard, unsigned>;

  clang::IdentifierInfo *get(llvm::StringRef Name) override;
  void registerShard(const Shard &Builtins);

  clang::IdentifierTable *Names = nullptr;
  llvm::SmallVector<Shard, 8> Waiting;
};

} // namespace lanes

#endif
