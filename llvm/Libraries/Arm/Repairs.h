// Hides operands on which LLVM 22 would fold an SVE instruction wrongly.

#ifndef LANES_ARM_REPAIRS_H
#define LANES_ARM_REPAIRS_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes::arm {

void registerRepairs(llvm::PassBuilder &Builder);

} // namespace lanes::arm

#endif
