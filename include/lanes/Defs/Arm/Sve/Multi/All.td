// The part of arm_sve.h that came with SVE2.1 to SVE2.3, SME and SME2.

include "lanes/Defs/Arm/Sve/Multi/Conditions.td"
include "lanes/Defs/Arm/Sve/Multi/Shapes.td"

include "lanes/Defs/Arm/Sve/Multi/Arithmetic.td"
include "lanes/Defs/Arm/Sve/Multi/Assembled.td"
include "lanes/Defs/Arm/Sve/Multi/Conversions.td"
include "lanes/Defs/Arm/Sve/Multi/Counters.td"
include "lanes/Defs/Arm/Sve/Multi/Cryptography.td"
include "lanes/Defs/Arm/Sve/Multi/Fp8.td"
include "lanes/Defs/Arm/Sve/Multi/Memory.td"
include "lanes/Defs/Arm/Sve/Multi/Permutations.td"
include "lanes/Defs/Arm/Sve/Multi/Predicates.td"
include "lanes/Defs/Arm/Sve/Multi/Quadwords.td"
