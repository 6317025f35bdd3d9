// Which instance of an access serves some types of arguments, or which rule
// they break. The tables list one kind of mask, and no narrow fixed indices;
// the others are converted to those.

#ifndef LANES_SPMD_ACCESSRULES_H
#define LANES_SPMD_ACCESSRULES_H

#include "Lowering/Placeholder.h"
#include "clang/AST/Type.h"

namespace lanes::spmd {

/// What a parameter is for, going by its name in the tables.
enum class Role : uint8_t { Pointer, Index, Addresses, Mask, Data, Hint };

Role roleOf(const IntrinsicRef &Callee, unsigned Index);

struct AccessMatch {
  /// After a mistake, any instance with as many parameters.
  Placeholder Site;
  clang::QualType Returns;
  /// What each argument is converted to.
  llvm::SmallVector<clang::QualType, 5> Parameters;
  /// Goes on from "argument 'mask' of 'lanes_load' ". Empty if all is well.
  std::string Mistake;
  unsigned Culprit = 0;
};

/// \p Name must have an instance with a parameter for each of \p Arguments.
AccessMatch matchAccess(clang::ASTContext &Context, const Image &Tables,
                        llvm::StringRef Name,
                        llvm::ArrayRef<clang::QualType> Arguments);

} // namespace lanes::spmd

#endif
