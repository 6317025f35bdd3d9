// arm_sve.h: the Scalable Vector Extension of little-endian AArch64.

include "lanes/Defs/Arm/Headers.td"

def : ArmLibrary<"sve", "arm_sve.h">;

include "lanes/Defs/Sve/Conditions.td"
include "lanes/Defs/Sve/Shapes.td"
include "lanes/Defs/Sve/Header.td"

include "lanes/Defs/Sve/Arithmetic.td"
include "lanes/Defs/Sve/Bitwise.td"
include "lanes/Defs/Sve/Comparisons.td"
include "lanes/Defs/Sve/Complex.td"
include "lanes/Defs/Sve/Conversions.td"
include "lanes/Defs/Sve/Counting.td"
include "lanes/Defs/Sve/Cryptography.td"
include "lanes/Defs/Sve/Float.td"
include "lanes/Defs/Sve/Products.td"
include "lanes/Defs/Sve/Permutations.td"
include "lanes/Defs/Sve/Predicates.td"
include "lanes/Defs/Sve/Reductions.td"
include "lanes/Defs/Sve/Shifts.td"
include "lanes/Defs/Sve/Tuples.td"
include "lanes/Defs/Sve/Widening.td"
include "lanes/Defs/Sve/Narrowing.td"
include "lanes/Defs/Sve/Memory.td"
include "lanes/Defs/Sve/Gathers.td"

include "lanes/Defs/SveMulti/All.td"
