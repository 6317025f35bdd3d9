// The part of arm_sve.h that came with SVE2.1, SVE2.2, SME and SME2.

include "lanes/Defs/SveMulti/Conditions.td"
include "lanes/Defs/SveMulti/Shapes.td"

include "lanes/Defs/SveMulti/Arithmetic.td"
include "lanes/Defs/SveMulti/Conversions.td"
include "lanes/Defs/SveMulti/Counters.td"
include "lanes/Defs/SveMulti/Cryptography.td"
include "lanes/Defs/SveMulti/Fp8.td"
include "lanes/Defs/SveMulti/Memory.td"
include "lanes/Defs/SveMulti/Permutations.td"
include "lanes/Defs/SveMulti/Predicates.td"
include "lanes/Defs/SveMulti/Quadwords.td"
