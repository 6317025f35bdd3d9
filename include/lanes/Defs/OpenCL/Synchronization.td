// Barriers, fences and the copies that a work-group makes together.

def FenceFlags : As<u32, "cl_mem_fence_flags">;
def MemoryOrder : As<s32, "memory_order">;
def MemoryScope : As<s32, "memory_scope">;
def Event : Opaque<"event_t", "ptr">;

defvar Relaxed = 0;
defvar Acquire = 2;
defvar Release = 3;
defvar AcquireRelease = 4;
defvar Sequential = 5;
defvar WorkItemScope = 0;
defvar WorkGroupScope = 1;
defvar DeviceScope = 2;
defvar SubGroupScope = 4;
defvar LocalFence = 1;
defvar GlobalFence = 2;

// (knownOr x, otherwise) is x if that is a constant.
def knownOr : Native<"opencl.knownOr">;
// These give the constants that atomic operations take: the strongest, where the argument is known
// only at run time.
def knownOrder : Fragment<(args $order), (knownOr $order, Sequential)>;
def knownScope : Native<"opencl.scope">;

// Every fence orders all memory, whatever its flags ask for.
class Meeting<string intrinsic> : Fragment<(args $scope), (seq
    (knownScope $scope):$among,
    (fence Release, $among), (Call<intrinsic, Void>), (fence Acquire, $among))>;
def meetGroup : Meeting<"amdgcn.s.barrier">;
def meetWave : Meeting<"amdgcn.wave.barrier">;

// The scope of local memory is the work-group, whatever a barrier is told.
def barrierScope : Fragment<(args $flags, $scope),
    (select (eq (knownOr $flags, GlobalFence), LocalFence), WorkGroupScope, $scope)>;
def atLeastGroup : Fragment<(args $scope),
    (select (or (eq $scope, WorkItemScope), (eq $scope, SubGroupScope)), WorkGroupScope, $scope)>;

class Barrier<string name, string group, Term declared, dag takes, dag lowering>
    : Hsa<name, "Waits for the whole " # group # ", and orders memory", lowering> {
  let Declared = declared;
  let Traits = ["convergent"];
  let Returns = Void;
  let Takes = !con((args FenceFlags:$flags), takes);
}
def : Barrier<"barrier", "work-group", Always, (args), (meetGroup WorkGroupScope)>;
def : Barrier<"work_group_barrier", "work-group", OpenCL20, (args), (meetGroup WorkGroupScope)>;
def : Barrier<"work_group_barrier", "work-group", OpenCL20, (args MemoryScope:$scope),
              (meetGroup (barrierScope $flags, (atLeastGroup $scope)))>;
def : Barrier<"sub_group_barrier", "sub-group", SubGroups, (args), (meetWave SubGroupScope)>;
def : Barrier<"sub_group_barrier", "sub-group", AllOf<[SubGroups, OpenCL20]>,
              (args MemoryScope:$scope), (meetWave (barrierScope $flags, $scope))>;

class Fence<string name, string accesses, int order>
    : Portable<name, "Orders this work-item's " # accesses> {
  let Returns = Void;
  let Takes = (args FenceFlags:$flags);
  let Lowering = (fence order, (knownScope WorkGroupScope));
}
def : Fence<"mem_fence", "loads and stores", AcquireRelease>;
def : Fence<"read_mem_fence", "loads", Acquire>;
def : Fence<"write_mem_fence", "stores", Release>;

def : Portable<"atomic_work_item_fence", "A fence with an order and a scope"> {
  let Declared = OpenCL20;
  let Returns = Void;
  let Takes = (args FenceFlags:$flags, MemoryOrder:$order, MemoryScope:$scope);
  // A work-item's own scope is for images, where a read could otherwise overtake a write.
  let Lowering = (fence (knownOrder $order),
                        (knownScope (select (eq $scope, WorkItemScope), WorkGroupScope, $scope)));
}

def : Hsa<"get_fence", "The flag that fences the memory where p points",
          (select (Call<"amdgcn.is.shared", Bool> $p), (constant u32, LocalFence), GlobalFence)> {
  let For = [Each<T, [Void, Const<Void>]>];
  let Declared = GenericSpace;
  let Returns = FenceFlags;
  let Takes = (args Ptr<T>:$p);
}

// (copyElements Type, to, toStride, from, fromStride, first, step, count)
def copyElements : Native<"opencl.copy">;

def ToSpace : Axis;
def FromSpace : Axis;

// Each work-item copies its share at once, so that to wait is to meet at a barrier. The stride is
// that of the global side. Vectors of three are copied as four.
class AsyncCopy<string name, string summary, dag strideParameter, dag stride>
    : Hsa<name, summary, (seq
          (copyElements If<(is N, x3), Vec<T, x4>, V>, $to,
                        (select (is ToSpace, Global), stride, 1),
                        $from, (select (is ToSpace, Global), 1, stride),
                        (localLinearId), (groupVolume), $count),
          $event)> {
  let For = GenTypes<Elements>.Loops #
            [Each<ToSpace, [Local, Global]>,
             Let<FromSpace, If<(is ToSpace, Local), Global, Local>>];
  let Returns = Event;
  let Takes = !con((args Ptr<V, ToSpace>:$to, Ptr<Const<V>, FromSpace>:$from, SizeT:$count),
                   strideParameter, (args Event:$event));
}
def : AsyncCopy<"async_work_group_copy", "Starts a copy between global and local memory", (args),
                (same 1)>;
def : AsyncCopy<"async_work_group_strided_copy", "Starts a gather into, or a scatter from, " #
                "local memory", (args SizeT:$stride), (same $stride)>;

def : Hsa<"wait_group_events", "Waits for copies to finish", (meetGroup WorkGroupScope)> {
  let Returns = Void;
  let Takes = (args s32:$count, Ptr<Event>:$events);
}

def : Portable<"prefetch", "Hints that global memory will soon be read"> {
  let For = GenTypes<Elements>.Loops;
  let Returns = Void;
  let Takes = (args Ptr<Const<V>, Global>:$p, SizeT:$count);
  let Lowering = (Call<"prefetch"> $p, 0, 3, 1);
}
