// arm_neon.h: the Advanced SIMD intrinsics of little-endian AArch64.

include "lanes/Defs/Arm/Neon/Shapes.td"
include "lanes/Defs/Arm/Neon/VectorTypes.td"

def : ArmLibrary<"neon", "arm_neon.h"> {
  let Requires = AdvancedSimd;
  let MacroIfTakes = ["immediate", "pointer", "f16"];
}

def : ArmHeader<"arm_neon.h", "__ARM_NEON_H", !listconcat([
  Lines<"#include <lanes/arm_types.h>">,
  Lines<"typedef uint{T.Bits}_t {T.Acle};", [Each<T, Polys>]>,
  Lines<"typedef __uint128_t poly128_t;">],
  VectorTypes<Polys, "neon_polyvector_type", [
    Lines<"typedef __Poly{T.Bits}x{V.Lanes}_t {V.Spelling};", VectorsOf<[p8, p16]>.Loops>,
    VectorTypedefs<[p64], "neon_polyvector_type({V.Lanes})", "long long">]>.Text,
  [Marker])>;

include "lanes/Defs/Arm/Neon/Arithmetic.td"
include "lanes/Defs/Arm/Neon/Bitwise.td"
include "lanes/Defs/Arm/Neon/Compare.td"
include "lanes/Defs/Arm/Neon/Complex.td"
include "lanes/Defs/Arm/Neon/Convert.td"
include "lanes/Defs/Arm/Neon/Crypto.td"
include "lanes/Defs/Arm/Neon/DotProduct.td"
include "lanes/Defs/Arm/Neon/Float.td"
include "lanes/Defs/Arm/Neon/Fp8.td"
include "lanes/Defs/Arm/Neon/Lanes.td"
include "lanes/Defs/Arm/Neon/Memory.td"
include "lanes/Defs/Arm/Neon/MsvcHeader.td"
include "lanes/Defs/Arm/Neon/Multiply.td"
include "lanes/Defs/Arm/Neon/Permute.td"
include "lanes/Defs/Arm/Neon/Reduce.td"
include "lanes/Defs/Arm/Neon/Shift.td"
include "lanes/Defs/Arm/Neon/Table.td"
