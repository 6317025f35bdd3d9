// The behaviour that NEON and SVE have in common.

include "lanes/Meanings.td"

class ArmMeanings<string name> : Library<name> {
  let Scalars = "{Self.Acle}";
  let ClosedFragments = true;
  let Triples = ["aarch64-linux-gnu", "x86_64-linux-gnu"];
}

include "lanes/Defs/Arm/Meanings/X86.td"
include "lanes/Defs/Arm/Meanings/Integers.td"
include "lanes/Defs/Arm/Meanings/Products.td"
include "lanes/Defs/Arm/Meanings/Floats.td"
include "lanes/Defs/Arm/Meanings/Conversions.td"
include "lanes/Defs/Arm/Meanings/Estimates.td"
include "lanes/Defs/Arm/Meanings/Moves.td"
