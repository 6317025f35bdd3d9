// How the lowering tells the passes which masked accesses are the SPMD ones.

#ifndef LANES_SPMD_MARKS_H
#define LANES_SPMD_MARKS_H

#include "llvm/ADT/StringRef.h"

namespace lanes::spmd {

/// Metadata on an llvm.masked.* call. Where no pass reads it, it is harmless.
inline constexpr llvm::StringLiteral AccessMark = "lanes.access";
/// Also on a store that may rewrite the lanes that are off.
inline constexpr llvm::StringLiteral BlendMark = "lanes.blend";

} // namespace lanes::spmd

#endif
