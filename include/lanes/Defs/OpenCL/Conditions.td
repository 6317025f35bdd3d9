// Versions, optional features and targets.

include "lanes/Defs/Amdgpu/Gpus.td"

def OpenCL12 : Language<"opencl120">;
def OpenCL20 : Language<"opencl200">;
def OpenCL30 : Language<"opencl300">;

class Khr<string name> : Defined<"cl_khr_" # name>;
class Optional<string name> : Defined<"__opencl_c_" # name>;

def GenericSpace : Optional<"generic_address_space">;
def NamedSpaces : Optional<"named_address_space_builtins">;
def SubGroups : Defined<"__opencl_subgroup_builtins">;

// The consumers of these targets' code expect every builtin as a call.
def KeepsCalls : AnyOf<!foreach(arch, ["spir", "spir64", "spirv", "spirv32", "spirv64", "r600",
                                       "nvptx", "nvptx64"], Arch<arch>)>;
def Amdgcn : Arch<"amdgcn">;
// The compiler defines this for an amdgcn runtime that does not launch kernels as HSA does.
def OtherRuntime : Defined<"__LANES_NO_AMDHSA__">;
def OnHsa : AllOf<[Amdgcn, NoneOf<[OtherRuntime]>]>;
