// The builtin functions of OpenCL C 1.0 to 3.0 and of C++ for OpenCL.

include "lanes/Lanes.td"
include "lanes/Language/Notes.td"

def : Library<"opencl"> {
  let Declared = Language<"opencl">;
  let Scalars = "{Self.OpenCL}";
  let Vectors = "{Self.OpenCL}{Self.Lanes}";
  let Yields = true;
  let ClosedFragments = true;
  let Triples = ["amdgcn-amd-amdhsa", "x86_64-linux-gnu"];
}

include "lanes/Defs/OpenCL/Conditions.td"
include "lanes/Defs/OpenCL/Shapes.td"
include "lanes/Defs/OpenCL/WorkItems.td"
include "lanes/Defs/OpenCL/Conversions.td"
include "lanes/Defs/OpenCL/GpuMaths.td"
include "lanes/Defs/OpenCL/Maths.td"
include "lanes/Defs/OpenCL/Trigonometry.td"
include "lanes/Defs/OpenCL/LongMaths.td"
include "lanes/Defs/OpenCL/Integers.td"
include "lanes/Defs/OpenCL/Common.td"
include "lanes/Defs/OpenCL/Geometry.td"
include "lanes/Defs/OpenCL/Relations.td"
include "lanes/Defs/OpenCL/Vectors.td"
include "lanes/Defs/OpenCL/Synchronization.td"
include "lanes/Defs/OpenCL/Atomics.td"
include "lanes/Defs/OpenCL/Waves.td"
include "lanes/Defs/OpenCL/Collectives.td"
include "lanes/Defs/OpenCL/SubGroupExtensions.td"
include "lanes/Defs/OpenCL/ImageUnit.td"
include "lanes/Defs/OpenCL/Images.td"
include "lanes/Defs/OpenCL/Enqueue.td"
include "lanes/Defs/OpenCL/DotProducts.td"
include "lanes/Defs/OpenCL/Amd.td"
include "lanes/Defs/OpenCL/Intel.td"
include "lanes/Defs/OpenCL/IntelMotion.td"
include "lanes/Defs/OpenCL/Constants.td"
include "lanes/Defs/OpenCL/Headers.td"
