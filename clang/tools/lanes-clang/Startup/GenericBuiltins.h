// Finds Clang's target-independent builtins by name, in an index that is made
// when Lanes is compiled.

#ifndef LANES_STARTUP_GENERICBUILTINS_H
#define LANES_STARTUP_GENERICBUILTINS_H

#include "clang/Basic/IdentifierTable.h"
#include "clang/Basic/LangOptions.h"

namespace lanes {

class GenericBuiltins {
public:
  explicit GenericBuiltins(const clang::LangOptions &Language)
      : Language(Language) {}

  /// Zero if this language has no builtin of that name.
  unsigned find(llvm::StringRef Name);

private:
  /// What Clang itself registers, which takes time.
  clang::IdentifierTable &all();

  const clang::LangOptions &Language;
  std::optional<clang::IdentifierTable> All;
};

} // namespace lanes

#endif
