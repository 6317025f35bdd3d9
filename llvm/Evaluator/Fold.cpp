#include "Evaluator/Fold.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace lanes {

static KnownNumber number(uint64_t Bits) { return {int64_t(Bits)}; }
static KnownNumber truth(bool Holds) { return {Holds, true}; }

std::optional<KnownNumber> fold(StringRef Operation,
                                ArrayRef<KnownNumber> Operands) {
  if (Operands.empty() || Operands.size() > 3)
    return std::nullopt;
  // An image stores a truth as a plain 0 or 1.
  bool OfTruths = any_of(Operands, [](auto N) { return N.IsTruth; }) &&
                  all_of(Operands, [](auto N) { return (N.Value & ~1) == 0; });
  auto Logic = [&](uint64_t N) { return OfTruths ? truth(N & 1) : number(N); };
  int64_t A = Operands.front().Value, B = Operands.back().Value;
  // Unsigned, so that overflow wraps.
  uint64_t X = A, Y = B;
  StringSwitch<std::optional<KnownNumber>> Cases(Operation);
  if (Operands.size() == 1)
    return Cases.Case("neg", number(-X))
        .Case("not", Logic(~X))
        .Default(std::nullopt);
  if (Operands.size() == 3)
    return Cases.Case("mulAdd", number(X + (Operands[1].Value * Y)))
        .Case("mulSub", number(X - (Operands[1].Value * Y)))
        .Default(std::nullopt);
  // Both sides of a select are computed, so every operation has a value.
  uint64_t Quotient = B == -1 ? -X : B ? A / B : 0;
  return Cases.Case("div", number(Quotient))
      .Case("rem", number(X - (Quotient * Y)))
      .Case("shl", number(Y < 64 ? X << Y : 0))
      .Case("shr", number(A >> std::min<uint64_t>(Y, 63)))
      .Case("add", number(X + Y))
      .Case("sub", number(X - Y))
      .Case("mul", number(X * Y))
      .Case("min", number(std::min(A, B)))
      .Case("max", number(std::max(A, B)))
      .Case("and", Logic(X & Y))
      .Case("or", Logic(X | Y))
      .Case("xor", Logic(X ^ Y))
      .Case("eq", truth(A == B))
      .Case("ne", truth(A != B))
      .Case("lt", truth(A < B))
      .Case("le", truth(A <= B))
      .Case("gt", truth(A > B))
      .Case("ge", truth(A >= B))
      .Default(std::nullopt);
}

} // namespace lanes
