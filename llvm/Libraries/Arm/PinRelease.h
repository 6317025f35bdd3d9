// Removes the pins of StrictFloats.h that no change of rounding mode can cross,
// since each costs a move and hides its operand from the back end.

#ifndef LANES_ARM_PINRELEASE_H
#define LANES_ARM_PINRELEASE_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes::arm {

void registerPinRelease(llvm::PassBuilder &Builder);

} // namespace lanes::arm

#endif
