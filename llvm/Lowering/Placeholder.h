// The symbol under which a call travels from the front end to its lowering.
//
// It carries all that the lowering needs, so that it means the same when it
// comes from a precompiled header or a module.

#ifndef LANES_LOWERING_PLACEHOLDER_H
#define LANES_LOWERING_PLACEHOLDER_H

#include "lanes/Catalog.h"
#include <optional>

namespace lanes {

/// What the C type of a call does not say.
struct CallTraits {
  uint32_t Reassociate : 1 = 0;
  uint32_t NoNaNs : 1 = 0;
  uint32_t NoInfs : 1 = 0;
  uint32_t NoSignedZeros : 1 = 0;
  uint32_t Reciprocal : 1 = 0;
  uint32_t Approximate : 1 = 0;
  uint32_t ContractAnywhere : 1 = 0;
  uint32_t ContractInExpression : 1 = 0;
  /// An llvm::RoundingMode and an llvm::fp::ExceptionBehavior.
  uint32_t Rounding : 3 = 0;
  uint32_t Exceptions : 2 = 0;
  /// The bytes that the pointer arguments are aligned to, where that may be
  /// less than their types say. Otherwise zero.
  uint32_t Alignment : 16 = 0;
  /// An argument points to a type that has the may_alias attribute.
  uint32_t MayAlias : 1 = 0;
  /// A parameter points to volatile, but its argument does not.
  uint32_t NotVolatile : 1 = 0;
  /// The symbol is declared with a dummy type, and only calls have the real
  /// one.
  uint32_t Untyped : 1 = 0;

  bool operator==(const CallTraits &) const = default;
};

struct Placeholder {
  IntrinsicRef Callee;
  /// Its place among the instances of that name.
  unsigned Overload = 0;
  CallTraits Traits;

  std::string symbol() const;

  static bool isSymbol(llvm::StringRef Symbol);
  /// Fails if \p Symbol names an intrinsic that \p Libraries lack.
  static std::optional<Placeholder> parse(llvm::StringRef Symbol,
                                          const Catalog &Libraries);
};

} // namespace lanes

#endif
