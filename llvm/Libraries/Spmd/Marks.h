// How the lowering tells the passes which calls are the SPMD ones.

#ifndef LANES_SPMD_MARKS_H
#define LANES_SPMD_MARKS_H

#include "llvm/ADT/StringRef.h"

namespace lanes::spmd {

/// Metadata on an llvm.masked.* call. Where no pass reads it, it is harmless.
inline constexpr llvm::StringLiteral AccessMark = "lanes.access";
/// Also on a store that may rewrite the lanes that are off.
inline constexpr llvm::StringLiteral BlendMark = "lanes.blend";
/// Also on an access whose indices were extended from 32 bits by the lowering.
inline constexpr llvm::StringLiteral NarrowMark = "lanes.narrow";
/// On the call that changes whether subnormal numbers are flushed.
inline constexpr llvm::StringLiteral SwitchMark = "lanes.switch";

} // namespace lanes::spmd

#endif
