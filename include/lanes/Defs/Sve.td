// arm_sve.h: the Scalable Vector Extension of little-endian AArch64.

include "lanes/Defs/Arm/Headers.td"

def : ArmLibrary<"sve", "arm_sve.h">;

include "lanes/Defs/Sve/Conditions.td"
include "lanes/Defs/Sve/Shapes.td"
include "lanes/Defs/Sve/Header.td"

include "lanes/Defs/Sve/Arithmetic.td"

include "lanes/Defs/SveMulti/All.td"
