// arm_sme.h: the Scalable Matrix Extension of little-endian AArch64.

include "lanes/Defs/Arm/Headers.td"

def : ArmLibrary<"sme", "arm_sme.h">;

include "lanes/Defs/Sme/Shapes.td"

include "lanes/Defs/Sme/Support.td"
include "lanes/Defs/Sme/Memory.td"
include "lanes/Defs/Sme/Moves.td"
include "lanes/Defs/Sme/OuterProducts.td"
include "lanes/Defs/Sme/VectorGroups.td"
include "lanes/Defs/Sme/LookUpTable.td"
