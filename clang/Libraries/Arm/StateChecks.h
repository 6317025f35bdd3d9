// Checks code against its function's streaming mode and SME storage.

#ifndef LANES_ARM_STATECHECKS_H
#define LANES_ARM_STATECHECKS_H

#include "Check/CallChecker.h"
#include "Libraries/Arm/SmeState.h"

namespace lanes::arm {

SmeState stateOf(const clang::FunctionDecl &Caller);

void checkState(CallChecker &Checker, const clang::CallExpr &Call,
                const IntrinsicRef &Callee, const clang::FunctionDecl &Caller);

/// For a native build, which has neither streaming mode nor SME's state.
bool refuseState(CallChecker &Checker, const clang::CallExpr &Call,
                 const IntrinsicRef &Callee, const clang::FunctionDecl *Caller);

/// A function that stands for the intrinsic would have no state of its own.
void checkStatelessAddress(CallChecker &Checker,
                           const clang::DeclRefExpr &Reference,
                           const IntrinsicRef &Callee);

/// Stock Clang crashes on counting the lanes of an SVE type without SVE.
void checkLaneCount(CallChecker &Checker,
                    const clang::UnaryExprOrTypeTraitExpr &Trait,
                    const clang::FunctionDecl *Caller);

} // namespace lanes::arm

#endif
