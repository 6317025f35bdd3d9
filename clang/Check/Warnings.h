// The warnings that Lanes gives where stock Clang gives none.

#ifndef LANES_CHECK_WARNINGS_H
#define LANES_CHECK_WARNINGS_H

#include "clang/Basic/Diagnostic.h"

namespace lanes {

enum class Warning : uint8_t {
  OutOfRange,
  LaxVector,
  DroppedResult,
  WidePredicate,
  TruncatedFloat,
};

/// Each is on by default, and a bare -Werror leaves it a warning. Each belongs
/// to one of Clang's groups, since a plugin cannot add any.
class Warnings {
public:
  /// Must come before any pragma, so that those apply to them.
  explicit Warnings(clang::DiagnosticsEngine &Diags);

  /// It takes its message as an argument.
  unsigned idOf(Warning Kind) const { return Ids[size_t(Kind)]; }

private:
  llvm::SmallVector<unsigned, 5> Ids;
};

} // namespace lanes

#endif
