// lanes/spmd.h: portable builtins for code that runs one program in each lane.

include "lanes/Lanes.td"

def : Library<"spmd"> {
  let Header = "lanes/spmd.h";
  let ClosedFragments = true;
  let Triples = ["aarch64-linux-gnu", "x86_64-linux-gnu", "amdgcn-amd-amdhsa"];
}

include "lanes/Defs/Spmd/Dialects.td"
include "lanes/Defs/Spmd/Header.td"
include "lanes/Defs/Spmd/Memory.td"
include "lanes/Defs/Spmd/Prefetch.td"
include "lanes/Defs/Spmd/Masks.td"
include "lanes/Defs/Spmd/Values.td"
include "lanes/Defs/Spmd/FlushToZero.td"
