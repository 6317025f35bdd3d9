// Gives the types of an image their C types.

#ifndef LANES_DECLARE_TYPEBUILDER_H
#define LANES_DECLARE_TYPEBUILDER_H

#include "lanes/Image.h"
#include "clang/AST/Type.h"

namespace clang {
class Sema;
} // namespace clang

namespace lanes {

class TypeBuilder {
public:
  /// Typedefs are looked up from \p Home outward.
  TypeBuilder(clang::Sema &S, const Image &Tables, clang::DeclContext &Home)
      : S(S), Tables(Tables), Home(Home) {}

  /// Null if the translation unit lacks a type that it is made of.
  clang::QualType get(format::TypeId Id);
  /// The same pointer type, but no alignment is asked of what converts to it.
  clang::QualType withoutAlignment(clang::QualType Pointer);

private:
  clang::QualType build(const format::Type &Record);
  clang::QualType findNamed(llvm::StringRef Spelling);

  clang::Sema &S;
  const Image &Tables;
  clang::DeclContext &Home;
  llvm::DenseMap<format::TypeId, clang::QualType> Built;
  llvm::DenseMap<clang::QualType, clang::QualType> Unaligned;
};

} // namespace lanes

#endif
