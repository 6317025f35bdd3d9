// arm_sme.h: the Scalable Matrix Extension of little-endian AArch64.

include "lanes/Defs/Arm/Headers.td"

def : ArmLibrary<"sme", "arm_sme.h"> { let EditorQualifiers = "__arm_streaming_compatible"; }

include "lanes/Defs/Arm/Sme/Shapes.td"

include "lanes/Defs/Arm/Sme/Support.td"
include "lanes/Defs/Arm/Sme/Memory.td"
include "lanes/Defs/Arm/Sme/Moves.td"
include "lanes/Defs/Arm/Sme/OuterProducts.td"
include "lanes/Defs/Arm/Sme/VectorGroups.td"
include "lanes/Defs/Arm/Sme/LookUpTable.td"
