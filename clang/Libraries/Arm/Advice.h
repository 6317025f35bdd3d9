// What Lanes knows of the mistakes that are made with Arm's intrinsics.

#ifndef LANES_ARM_ADVICE_H
#define LANES_ARM_ADVICE_H

#include "Check/CallChecker.h"

namespace lanes::arm {

/// One word of a name, less what tells the operands' shapes, signs and
/// predication: vdotq_s32, vusdot_s32 and vdot_n_s32 are all "vdot".
llvm::StringRef withoutShape(llvm::StringRef Word);

/// Warns of a predicate that was made for wider lanes than it governs, and so
/// leaves most of them inactive.
class PredicateWidths {
public:
  void check(CallChecker &Checker, const clang::CallExpr &Call,
             const IntrinsicRef &Callee);

private:
  /// Of all that assign to it, the one with the narrowest lanes. Null if
  /// anything else might.
  const clang::CallExpr *makerOf(CallChecker &Checker,
                                 const clang::VarDecl &Variable);

  llvm::DenseMap<const clang::VarDecl *, const clang::CallExpr *> Makers;
};

} // namespace lanes::arm

#endif
