// Arithmetic on the numbers that are known while expanding.

#include "Expander.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace lanes {

std::optional<Term> fold(StringRef Operation, ArrayRef<Term> Operands) {
  if (Operands.empty() ||
      !all_of(Operands, [](auto &X) { return X.isKnown(); }))
    return std::nullopt;
  bool OfTruths = all_of(Operands, [](auto &X) { return X.Is == Term::Truth; });
  int64_t A = Operands.front().Integer, B = Operands.back().Integer;
  // Unsigned, so that overflow wraps.
  uint64_t X = A, Y = B;
  auto Number = [](uint64_t N) { return Term::number(int64_t(N)); };
  auto Logic = [&](uint64_t N) {
    return OfTruths ? Term::truth(N & 1) : Number(N);
  };
  StringSwitch<std::optional<Term>> Cases(Operation);
  if (Operands.size() == 1)
    return Cases.Case("neg", Number(-X))
        .Case("not", Logic(~X))
        .Default(std::nullopt);
  if (Operands.size() != 2)
    return std::nullopt;
  if (B > 0)
    Cases.Case("div", Number(A / B)).Case("rem", Number(A % B));
  if (Y < 64)
    Cases.Case("shl", Number(X << Y)).Case("shr", Number(A >> Y));
  return Cases.Case("add", Number(X + Y))
      .Case("sub", Number(X - Y))
      .Case("mul", Number(X * Y))
      .Case("min", Number(std::min(A, B)))
      .Case("max", Number(std::max(A, B)))
      .Case("and", Logic(X & Y))
      .Case("or", Logic(X | Y))
      .Case("xor", Logic(X ^ Y))
      .Case("eq", Term::truth(A == B))
      .Case("ne", Term::truth(A != B))
      .Case("lt", Term::truth(A < B))
      .Case("le", Term::truth(A <= B))
      .Case("gt", Term::truth(A > B))
      .Case("ge", Term::truth(A >= B))
      .Default(std::nullopt);
}

} // namespace lanes
