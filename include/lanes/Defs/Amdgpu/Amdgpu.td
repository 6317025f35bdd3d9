// The __builtin_amdgcn_* functions. They need no header.

include "lanes/Lanes.td"
include "lanes/Language/Notes.td"

def : Library<"amdgpu"> {
  let Declared = Arch<"amdgcn">;
  let BuiltinPointers = true;
  let ClosedFragments = true;
  let Triples = ["amdgcn-amd-amdhsa"];
}

include "lanes/Defs/Amdgpu/Gpus.td"
include "lanes/Defs/Amdgpu/Builtin.td"
include "lanes/Defs/Amdgpu/CachePolicy.td"

include "lanes/Defs/Amdgpu/Dispatch.td"
include "lanes/Defs/Amdgpu/Control.td"
include "lanes/Defs/Amdgpu/Arithmetic.td"
include "lanes/Defs/Amdgpu/Conversions.td"
include "lanes/Defs/Amdgpu/CrossLane.td"
include "lanes/Defs/Amdgpu/Mfma.td"
include "lanes/Defs/Amdgpu/Wmma.td"
include "lanes/Defs/Amdgpu/Atomics.td"
include "lanes/Defs/Amdgpu/Memory.td"
include "lanes/Defs/Amdgpu/Buffers.td"
include "lanes/Defs/Amdgpu/Images.td"
include "lanes/Defs/Amdgpu/RayTracing.td"
include "lanes/Defs/Amdgpu/Interpolation.td"
