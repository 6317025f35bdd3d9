// What the instructions behind the single-vector intrinsics of arm_sve.h compute.

include "lanes/Defs/Arm/Meanings/Shared.td"

def : ArmMeanings<"sve_meanings">;

include "lanes/Defs/Arm/SveMeanings/Shapes.td"
include "lanes/Defs/Arm/SveMeanings/Predicates.td"
include "lanes/Defs/Arm/SveMeanings/Counting.td"
include "lanes/Defs/Arm/SveMeanings/Comparisons.td"
include "lanes/Defs/Arm/SveMeanings/Integers.td"
include "lanes/Defs/Arm/SveMeanings/Bits.td"
include "lanes/Defs/Arm/SveMeanings/Floats.td"
include "lanes/Defs/Arm/SveMeanings/Series.td"
include "lanes/Defs/Arm/SveMeanings/Conversions.td"
include "lanes/Defs/Arm/SveMeanings/Products.td"
include "lanes/Defs/Arm/SveMeanings/Complex.td"
include "lanes/Defs/Arm/SveMeanings/Resizing.td"
include "lanes/Defs/Arm/SveMeanings/Permutations.td"
include "lanes/Defs/Arm/SveMeanings/Reductions.td"
include "lanes/Defs/Arm/SveMeanings/Memory.td"
include "lanes/Defs/Arm/SveMeanings/Faults.td"
