// What a native build does with assembly whose operands only AArch64 can hold.

#ifndef LANES_LIBRARIES_ARM_GUESTASSEMBLY_H
#define LANES_LIBRARIES_ARM_GUESTASSEMBLY_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::arm {

/// Stands for each constraint that the host lacks.
inline constexpr llvm::StringLiteral GuestConstraint = "{guest}";

/// An empty statement, which is only a barrier, passes its operands through.
/// Any other is reported. The host's assembler refuses what this does not see.
void removeGuestAssembly(llvm::Module &Module);

} // namespace lanes::arm

#endif
