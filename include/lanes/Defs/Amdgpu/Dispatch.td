// Where a work-item is in its launch, and what it was launched with.

def Xyz : OneOfNoted<Form, !foreach(axis, ["x", "y", "z"], [axis, "It is along " # axis # "."])>;
defvar AxisNumber = (select (is "{Form}", "x"), 0, (select (is "{Form}", "y"), 1, 2));

let For = [Xyz] in {
  def : Value<"workitem_id_{Form}", "The work-item's index in its work-group", u32>;
  def : Value<"workgroup_id_{Form}", "The work-group's index in the grid", u32>;
  def : Value<"workgroup_size_{Form}", "The size of a work-group", u16> {
    let Lowering = (Native<"amdgpu.groupSize"> AxisNumber);
  }
  def : Value<"grid_size_{Form}", "The size of the grid, in work-items", u32> {
    let Lowering = (Native<"amdgpu.gridSize"> AxisNumber);
  }
}

let Requires = Gfx1250 in {
  def : Value<"cluster_id_{Form}", "The cluster's index in the grid", u32> { let For = [Xyz]; }
  foreach limit = ["", "max_"] in {
    defvar summary = !if(!empty(limit), "The work-group's index in its cluster",
                                        "The highest index of a work-group in a cluster");
    def : Value<"cluster_workgroup_" # limit # "id_{Form}", summary, u32> { let For = [Xyz]; }
    def : Value<"cluster_workgroup_" # limit # "flat_id", summary # ", over all axes", u32>;
  }
}

class LaunchData<string name, string what>
    : Value<name # "_ptr", "The address of " # what, Ptr<Void, InConstant>>;
def : LaunchData<"dispatch", "the HSA dispatch packet"> {
  let Lowering = (Native<"amdgpu.dispatchPacket">);
}
def : LaunchData<"queue", "the HSA queue">;
def : LaunchData<"kernarg_segment", "the kernel's arguments">;
def : LaunchData<"implicitarg", "the kernel's implicit arguments">;

def : Value<"dispatch_id", "The number of this launch in its queue", u64>;
def : Value<"wavefrontsize", "The number of lanes in a wave", u32>;
def : Value<"wave_id", "The wave's index in its work-group", u32, (args),
            Feature<"architected-sgprs">>;
def : Builtin<"groupstaticsize", "The bytes of LDS that the kernel allocates statically", u32>;
