// Cuts the work that LLVM's global objects do before and after main.

#ifndef LANES_STARTUP_STARTUP_H
#define LANES_STARTUP_STARTUP_H

#include <cstdint>

namespace lanes {

/// Parts of LLVM that most jobs never use.
enum class LatePart : uint8_t { AMDGPU, X86, VectorLibraries };

/// Constructs its globals. This must come before any use of it.
void constructGlobals(LatePart Which);

} // namespace lanes

#endif
