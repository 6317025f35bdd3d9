// Registers Clang's own builtins only when a source names them.
//
// On AArch64 they number over ten thousand, and naming them all is a third of
// the work on a small file. Lanes' headers use none.

#ifndef LANES_DRIVER_STOCKBUILTINS_H
#define LANES_DRIVER_STOCKBUILTINS_H

#include "Driver/GenericBuiltins.h"
#include "clang/Basic/Builtins.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lanes {

class StockBuiltins : public clang::IdentifierInfoLookup {
public:
  /// Takes over, where it can, before Clang would register them all.
  void attach(clang::CompilerInstance &Compiler);

private:
  /// A table of the target's builtins, and the ID of its first.
  using Shard = std::pair<clang::Builtin::InfosShard, unsigned>;

  clang::IdentifierInfo *get(llvm::StringRef Name) override;
  /// The names that typo correction may suggest.
  clang::IdentifierIterator *getIdentifiers() override;
  void registerShard(const Shard &Builtins);

  clang::IdentifierTable *Names = nullptr;
  std::optional<GenericBuiltins> Generic;
  llvm::SmallVector<Shard, 8> Waiting;
};

} // namespace lanes

#endif
