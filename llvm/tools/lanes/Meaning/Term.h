// What one lane holds, as text with the numbers left open.

#ifndef LANES_MEANING_TERM_H
#define LANES_MEANING_TERM_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <string>
#include <vector>

namespace lanes {

struct LaneTerm {
  enum Binding : uint8_t {
    Atom,
    Prefix,
    Product,
    Sum,
    Shift,
    Relation,
    Bitwise,
    Choice
  };

  /// Empty if it cannot be said shortly. Each `#` stands for one of Numbers.
  std::string Text;
  llvm::SmallVector<int64_t, 4> Numbers;
  Binding Level = Atom;
  bool IsSigned = false;
  /// Set for an integer constant, whose text depends on where it is used.
  std::optional<llvm::APInt> Known;
  /// Narrower lanes that lie side by side in this one, the lowest first.
  std::vector<LaneTerm> Pieces;

  static LaneTerm constant(const llvm::APInt &Value, bool IsSigned = false);
  /// Puts \p Operands in place of each `$`, in brackets where \p Level needs
  /// them.
  static LaneTerm apply(llvm::StringRef Pattern, Binding Level,
                        llvm::ArrayRef<LaneTerm> Operands);
  LaneTerm withSign(bool Signed) const;
  /// Says so if it is read with another sign than it has.
  LaneTerm readAs(bool Signed) const;
};

/// One term for all of \p Lanes, in which \p Counter numbers them from zero.
/// Empty unless they differ only by numbers that rise evenly.
LaneTerm generalise(llvm::ArrayRef<LaneTerm> Lanes, llvm::StringRef Counter);

} // namespace lanes

#endif
