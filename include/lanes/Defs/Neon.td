// arm_neon.h: the Advanced SIMD intrinsics of little-endian AArch64.

include "lanes/Defs/Arm/Headers.td"

def : ArmLibrary<"neon", "arm_neon.h"> {
  let Requires = AllOf<[Feature<"neon", "simd">, NotStreaming]>;
  let MacroIfTakes = ["immediate", "pointer", "f16"];
}

include "lanes/Defs/Neon/Headers.td"
include "lanes/Defs/Neon/Arithmetic.td"
