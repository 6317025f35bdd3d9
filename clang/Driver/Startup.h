// Cuts the work that LLVM's global objects do before and after main.

#ifndef LANES_DRIVER_STARTUP_H
#define LANES_DRIVER_STARTUP_H

#include <cstdint>

namespace lanes {

enum class LateBackEnd : uint8_t { AMDGPU, X86 };

/// Constructs its globals. This must come before any use of it.
void constructBackEnd(LateBackEnd Which);

} // namespace lanes

#endif
