// Cuts the work that LLVM's global objects do before and after main.

#ifndef LANES_STARTUP_STARTUP_H
#define LANES_STARTUP_STARTUP_H

#include <cstdint>

namespace lanes {

/// Parts of LLVM that most jobs never use.
enum class LatePart : uint8_t { AMDGPU, Host, VectorLibraries };

/// Constructs its globals. This must come before any use of it.
void constructGlobals(LatePart Which);

/// Fills LLVM's table of options. This must come before any use of it.
void registerOptions();

/// Stands in for the one destructor of a global that has work to do.
void flushOutputAtExit();

} // namespace lanes

#endif
