// The lanes of a value, and how they are typed and printed.

#ifndef LANES_MEANING_SHAPE_H
#define LANES_MEANING_SHAPE_H

#include "llvm/IR/Constants.h"
#include "llvm/Support/Error.h"

namespace lanes {

using Lanes = llvm::SmallVector<llvm::Constant *, 16>;

/// A number, a vector or a tuple of vectors, or what a pointer points to.
struct Shape {
  /// Of the whole, but of one element for a pointer.
  llvm::Type *Ty = nullptr;
  bool IsSigned = false;
  bool IsPointer = false;

  llvm::Type *part() const {
    return Ty->isStructTy() ? Ty->getStructElementType(0) : Ty;
  }
  llvm::Type *lane() const { return part()->getScalarType(); }
  unsigned parts() const {
    return Ty->isStructTy() ? Ty->getStructNumElements() : 1;
  }
  unsigned lanesInPart() const;
  unsigned lanes() const { return parts() * lanesInPart(); }
  bool isPredicate() const {
    return part()->isVectorTy() && lane()->isIntegerTy(1);
  }

  /// Reads "1, 2, 3", with or without braces. One number fills all lanes.
  llvm::Expected<Lanes> parse(llvm::StringRef Text) const;
  /// An undefined lane is "?".
  std::string print(llvm::ArrayRef<llvm::Constant *> Values) const;

  /// An array for a pointer.
  llvm::Constant *join(llvm::ArrayRef<llvm::Constant *> Values) const;
  Lanes split(llvm::Constant *Whole) const;
};

/// Exactly if that is short, or else with the fewest digits that give it back.
std::string printFloat(const llvm::APFloat &Number);

} // namespace lanes

#endif
