// Keeps floating-point instructions where they stand under strict floating
// point. LLVM takes them to depend on their operands alone, so it would reuse a
// result across a change of rounding mode.

#ifndef LANES_ARM_STRICTFLOATS_H
#define LANES_ARM_STRICTFLOATS_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::arm {

/// The attribute of a pin that guards the rounding mode alone, and its values.
constexpr llvm::StringLiteral RoundingPin = "lanes-rounding-pin",
                              OperandRole = "operand", ResultRole = "result";

void pinStrictFloatingPoint(llvm::Module &Module);

} // namespace lanes::arm

#endif
