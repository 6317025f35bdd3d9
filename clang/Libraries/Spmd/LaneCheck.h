// Clang lets any vector stand for another of the same size. The SPMD builtins
// rely on that for the kinds of mask, but the lanes must stay what they are.

#ifndef LANES_SPMD_LANECHECK_H
#define LANES_SPMD_LANECHECK_H

#include "lanes/Catalog.h"
#include <string>

namespace clang {
class Expr;
} // namespace clang

namespace lanes::spmd {

/// The error, if \p Callee is an SPMD builtin and passing \p Argument changes
/// the number or the kind of its lanes. Otherwise empty.
std::string checkLanes(const IntrinsicRef &Callee, unsigned Index,
                       const clang::Expr &Argument);

} // namespace lanes::spmd

#endif
