// A scalar or a vector, whichever way C or the tables spell it.

#ifndef LANES_SPMD_SHAPE_H
#define LANES_SPMD_SHAPE_H

#include "lanes/Image.h"
#include "clang/AST/Type.h"

namespace lanes::spmd {

struct Shape {
  /// Of the element. Void for what is neither a number nor made of numbers.
  format::TypeKind Kind = format::TypeKind::Void;
  unsigned Bits = 0;
  /// Of a fixed vector.
  unsigned Lanes = 0;
  /// Of a scalable vector or a tuple of them.
  unsigned Parts = 0;

  static Shape of(const clang::ASTContext &Context, clang::QualType Type);
  /// A pointer counts as its pointee.
  static Shape of(const Image &Tables, format::TypeId Id);

  bool operator==(const Shape &) const = default;
  bool isVector() const { return Lanes || Parts; }
  bool isInteger() const {
    return Kind == format::TypeKind::Signed ||
           Kind == format::TypeKind::Unsigned;
  }
  /// The same but for the sign.
  bool isLike(Shape Other) const {
    if (isInteger() && Other.isInteger())
      Other.Kind = Kind;
    return *this == Other;
  }
};

/// Null unless \p Type is a vector, or a tuple of scalable ones.
clang::QualType elementOf(const clang::ASTContext &Context,
                          clang::QualType Type);
/// An ext_vector_type vector, or for no lanes an SVE one.
clang::QualType vectorOf(const clang::ASTContext &Context,
                         clang::QualType Element, unsigned Lanes);
/// An svbool_t, of any length.
bool isPredicate(clang::QualType Type);
bool isSveOfFixedLength(clang::QualType Type);
/// Such as "4 integer lanes", or the type's name.
std::string describe(const clang::ASTContext &Context, clang::QualType Type);

} // namespace lanes::spmd

#endif
