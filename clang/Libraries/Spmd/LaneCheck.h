// Checks the vectors that are passed to the SPMD builtins.

#ifndef LANES_SPMD_LANECHECK_H
#define LANES_SPMD_LANECHECK_H

#include "Check/CallChecker.h"

namespace lanes::spmd {

/// Clang lets any vector stand for another of the same size. The overloaded
/// builtins rely on that for the kinds of vector, but the lanes must stay what
/// they are.
void checkLanes(CallChecker &Checker, const clang::CallExpr &Call,
                const IntrinsicRef &Callee);

/// Says which rule \p Call breaks, or converts its arguments to the types that
/// its lowering takes.
void checkAccess(clang::Sema &S, CallChecker &Checker, clang::CallExpr &Call,
                 const IntrinsicRef &Callee);

/// An access has an address only where no argument would be converted.
void checkAccessAddress(CallChecker &Checker,
                        const clang::DeclRefExpr &Reference,
                        const IntrinsicRef &Callee);

} // namespace lanes::spmd

#endif
