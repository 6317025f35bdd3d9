// Where a work-item is in the launch.

// What the runtime says of the launch along a dimension.
class Launched<string what> : Fragment<(args $d), (convert SizeT, (Native<"amdgpu." # what> $d))>;
def enqueuedSize : Launched<"groupSize">;
def fullGroups : Launched<"fullGroups">;
def globalOffset : Launched<"globalOffset">;
// The last group along a dimension may be smaller than the others, unless the options forbid it.
def groupsAreFull : Native<"amdgpu.groupsAreFull">;
def leftOver : Fragment<(args $d),
    (select (groupsAreFull), (zero SizeT), (Launched<"remainder"> $d))>;

def byDimension : Fragment<(args $d, $x, $y, $z),
    (convert SizeT, (select (eq $d, 0), $x, (select (eq $d, 1), $y, $z)))>;
class HardwareId<string of> : Fragment<(args $d), (byDimension $d,
    (Call<"amdgcn." # of # ".id.x", u32>), (Call<"amdgcn." # of # ".id.y", u32>),
    (Call<"amdgcn." # of # ".id.z", u32>))>;
def localId : HardwareId<"workitem">;
def groupId : HardwareId<"workgroup">;

def localSize : Fragment<(args $d), (seq
    (enqueuedSize $d):$full,
    (lt (convert u32, (groupId $d)), (convert u32, (fullGroups $d))):$isFull,
    (select (groupsAreFull), $full, (select $isFull, $full, (leftOver $d))))>;
def globalSize : Fragment<(args $d), (add (mul (fullGroups $d), (enqueuedSize $d)), (leftOver $d))>;
// A launch has fewer than 2^32 work-items along a dimension.
def idFromOffset : Fragment<(args $d), (convert SizeT,
    (add (mul (convert u32, (groupId $d)), (convert u32, (enqueuedSize $d))),
         (convert u32, (localId $d))))>;

class Linear<Fragment id, Fragment size> : Fragment<(args),
    (add (id 0), (mul (size 0), (add (id 1), (mul (size 1), (id 2)))))>;
class Volume<Fragment size> : Fragment<(args), (mul (size 0), (mul (size 1), (size 2)))>;
def localLinearId : Linear<localId, localSize>;
def groupVolume : Volume<localSize>;

// `lowering` sees a dimension $d below 3. The others give `otherwise`.
class PerDimension<string name, string summary, int otherwise, dag lowering>
    : Hsa<name, summary, (seq (lt $dimension, 3):$valid, (select $valid, $dimension, 0):$d,
                              (select $valid, lowering, otherwise))> {
  let Traits = ["const"];
  let Returns = SizeT;
  let Takes = (args u32:$dimension);
}

class Position<string name, string summary, Term type, Term declared, dag lowering>
    : Hsa<name, summary, (convert Result, lowering)> {
  let Declared = declared;
  let Returns = type;
  let Takes = (args);
}

let Traits = ["const"] in
def : Position<"get_work_dim", "The number of dimensions in use", u32, Always,
               (Native<"amdgpu.dimensions">)>;
def : PerDimension<"get_global_size", "The number of work-items", 1, (globalSize $d)>;
def : PerDimension<"get_global_id", "The index of this work-item in the launch", 0,
                   (add (idFromOffset $d), (globalOffset $d))>;
def : PerDimension<"get_local_size", "The size of this work-group", 1, (localSize $d)>;
def : PerDimension<"get_local_id", "The index of this work-item in its group", 0, (localId $d)>;
def : PerDimension<"get_num_groups", "The number of work-groups", 1,
    (add (fullGroups $d), (convert SizeT, (ne (leftOver $d), 0)))>;
def : PerDimension<"get_group_id", "The index of this work-group", 0, (groupId $d)>;
def : PerDimension<"get_global_offset", "The first global id", 0, (globalOffset $d)>;
let Declared = OpenCL20, Traits = []<string> in
def : PerDimension<"get_enqueued_local_size", "The size of a full work-group", 1,
                   (enqueuedSize $d)>;
def : Position<"get_global_linear_id", "The global id in one dimension, less the offset", SizeT,
               OpenCL20, (Linear<idFromOffset, globalSize>)>;
def : Position<"get_local_linear_id", "The local id in one dimension", SizeT, OpenCL20,
               (localLinearId)>;

// A sub-group is a wavefront. The hardware fills them in order of local linear id.
def waveSize : Call<"amdgcn.wavefrontsize", u32>;
def laneId : Fragment<(args),
    (Call<"amdgcn.mbcnt.hi", u32> -1, (Call<"amdgcn.mbcnt.lo", u32> -1, 0))>;
def waveId : Fragment<(args), (div (convert u32, (localLinearId)), (waveSize))>;
def wavesFor : Fragment<(args $items),
    (div (add (convert u32, $items), (sub (waveSize), 1)), (waveSize))>;
def largestWave : Fragment<(args), (min (waveSize), (convert u32, (Volume<enqueuedSize>)))>;

def : Position<"get_sub_group_size", "The size of this sub-group", u32, SubGroups,
               (min (waveSize), (sub (convert u32, (groupVolume)), (mul (waveId), (waveSize))))>;
def : Position<"get_max_sub_group_size", "The size of the largest sub-group", u32, SubGroups,
               (largestWave)>;
def : Position<"get_num_sub_groups", "The number of sub-groups in this work-group", u32,
               SubGroups, (wavesFor (groupVolume))>;
def : Position<"get_enqueued_num_sub_groups", "The number of sub-groups in a full work-group",
               u32, AllOf<[SubGroups, OpenCL20]>, (wavesFor (Volume<enqueuedSize>))>;
def : Position<"get_sub_group_id", "The index of this sub-group", u32, SubGroups, (waveId)>;
def : Position<"get_sub_group_local_id", "The index of this work-item in its sub-group", u32,
               SubGroups, (laneId)>;
