// arm_sve.h: the Scalable Vector Extension of little-endian AArch64.

include "lanes/Defs/Arm/Headers.td"

def : ArmLibrary<"sve", "arm_sve.h"> { let EditorQualifiers = "__arm_streaming_compatible"; }

include "lanes/Defs/Arm/Sve/Conditions.td"
include "lanes/Defs/Arm/Sve/Shapes.td"
include "lanes/Defs/Arm/Sve/Header.td"

include "lanes/Defs/Arm/Sve/Arithmetic.td"
include "lanes/Defs/Arm/Sve/Bitwise.td"
include "lanes/Defs/Arm/Sve/Comparisons.td"
include "lanes/Defs/Arm/Sve/Complex.td"
include "lanes/Defs/Arm/Sve/Conversions.td"
include "lanes/Defs/Arm/Sve/Counting.td"
include "lanes/Defs/Arm/Sve/Cryptography.td"
include "lanes/Defs/Arm/Sve/Float.td"
include "lanes/Defs/Arm/Sve/Products.td"
include "lanes/Defs/Arm/Sve/Permutations.td"
include "lanes/Defs/Arm/Sve/Predicates.td"
include "lanes/Defs/Arm/Sve/Reductions.td"
include "lanes/Defs/Arm/Sve/Repairs.td"
include "lanes/Defs/Arm/Sve/Shifts.td"
include "lanes/Defs/Arm/Sve/Tuples.td"
include "lanes/Defs/Arm/Sve/Widening.td"
include "lanes/Defs/Arm/Sve/Narrowing.td"
include "lanes/Defs/Arm/Sve/Memory.td"
include "lanes/Defs/Arm/Sve/Gathers.td"

include "lanes/Defs/Arm/Sve/Multi/All.td"
