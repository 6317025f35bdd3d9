// Shows a sanitizer the loads and stores of intrinsics.
//
// The checks go in as each call is lowered. So they see the access that the
// program asked for, whatever the optimiser makes of it, and no other code
// gets any.

#ifndef LANES_SANITIZERS_ACCESSCHECKS_H
#define LANES_SANITIZERS_ACCESSCHECKS_H

#include "Sanitizers/Footprint.h"
#include "Sanitizers/Sanitizer.h"
#include "llvm/IR/ValueHandle.h"

namespace lanes {

class AccessChecks {
public:
  /// Null if there is nothing to check for.
  static std::unique_ptr<AccessChecks>
  create(llvm::Module &Into, const Catalog &Libraries, Sanitizer Active);

  AccessChecks(llvm::Module &Into, const Catalog &Libraries, Sanitizer Active)
      : Active(Active), Tables(Into, Libraries) {}

  /// Has the sanitizer check a function that Clang did not make.
  void adopt(llvm::Function &Made) const;

  /// Checks the accesses among the instructions that \p Call is \p Lowered to.
  void add(const llvm::CallInst &Call, llvm::ArrayRef<Operand> Arguments,
           llvm::ArrayRef<llvm::WeakVH> Lowered);

private:
  void checkRanges(llvm::Instruction &Access, const Footprint &Piece,
                   llvm::ArrayRef<llvm::OperandBundleDef> Bundles) const;

  Sanitizer Active;
  FootprintTables Tables;
};

} // namespace lanes

#endif
