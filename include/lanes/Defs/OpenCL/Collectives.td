// Votes, broadcasts, reductions and scans in which a whole sub-group or work-group takes part.

class Combining<Operation op, dag ofFloats, dag ofInts> : Word<op.Name> {
  Operation Combine = op;
  dag Identity = (constant T, (select (isFloat), ofFloats, ofInts));
}
def Sum : Combining<add, (same 0), (same 0)>;
def Least : Combining<min, (same "inf"), (highest (bitsIn T), (isSigned))>;
def Greatest : Combining<max, (same "-inf"), (lowest (bitsIn T), (isSigned))>;
def combine : Fragment<(args $x, $y), (Field<Op, "Combine"> $x, $y)>;

// Moves a T between lanes. The hardware moves 32 bits at a time.
class AcrossLanes<string intrinsic> : Fragment<(args $x, $how),
    (bitcast T, (select (eq (bitsIn T), 64),
        (seq (bitcast Vec<u32, x2>, $x):$words,
             (build Vec<u32, x2>, (forEach 2:$word,
                                      (Call<intrinsic, u32> (extract $words, $word), $how)))),
        (convert Unsigned<T>,
                 (Call<intrinsic, u32> (convert u32, (bitcast Unsigned<T>, $x)), $how))))>;
def fromLane : AcrossLanes<"amdgcn.readlane">;
// Reads lane (own & (how & 31)) | (how >> 5) of the same 32 lanes.
def swizzle : AcrossLanes<"amdgcn.ds.swizzle">;

def ballot : Call<"amdgcn.ballot", u64>;
def lastLane : Fragment<(args),
    (sub (convert u32, (Call<"ctpop", u64> (ballot (constant Bool, 1)))), 1)>;

// A step of Sklansky's scan: the upper half of each block of 2 * $half lanes takes in the total of
// the lower half. That reads only lower lanes, so a wave need not be full.
def scanStep : Fragment<(args $scans, $half), (seq
    (nth $scans, 0):$inclusive,
    (nth $scans, 1):$exclusive,
    (select (eq $half, 32), (fromLane $inclusive, 31),
            (swizzle $inclusive, (or (and (mul $half, -2), 31), (shl (sub $half, 1), 5)))):$below,
    (ne (and $lane, $half), 0):$upper,
    (args (select $upper, (combine $below, $inclusive), $inclusive),
          (select $upper, (combine $below, $exclusive), $exclusive)))>;

// Gives the inclusive and the exclusive scan.
def scanWave : Fragment<(args $x), (seq (exactly), (laneId):$lane,
    !foldl((args $x, Field<Op, "Identity">), [1, 2, 4, 8, 16, 32], scans, half,
           (scanStep scans, half)))>;

// `position` says which result of scanWave it wants.
class Collecting<string name, string summary, int position> : Word<name> {
  string Summary = summary;
  int Position = position;
}
def Reduction : Collecting<"reduce", "all work-items", 0>;
defvar Collectings = [Reduction, Collecting<"scan_inclusive", "the work-items up to this one", 0>,
                      Collecting<"scan_exclusive", "the work-items before this one", 1>];

// (scratch T) is local memory with room for a T from each wave of a work-group.
def scratch : Native<"opencl.scratch">;
// (foldElements "add", start, pointer, count)
def foldElements : Native<"opencl.fold">;

def collectWave : Fragment<(args $x), (seq
    (nth (scanWave $x), Field<Form, "Position">):$scan,
    (select (is Form, Reduction), (fromLane $scan, (lastLane)), $scan))>;

// The second barrier frees the scratch memory for the next collective.
def collectGroup : Fragment<(args $x), (seq
    (scanWave $x):$scans,
    (scratch T):$totals,
    (waveId):$wave,
    (storeIf (eq (laneId), (lastLane)), (nth $scans, 0), (advance $totals, $wave)),
    (meetGroup WorkGroupScope),
    (foldElements "{Op}", Field<Op, "Identity">, $totals,
                  (select (is Form, Reduction), (wavesFor (groupVolume)), $wave)):$before,
    (meetGroup WorkGroupScope),
    (select (is Form, Reduction), $before,
            (combine $before, (nth $scans, Field<Form, "Position">))))>;

class Collective<string name, string summary, Term declared, list<Loop> loops, dag takes,
                 dag lowering> : Hsa<name, summary, lowering> {
  let For = loops;
  let Declared = declared;
  let Traits = ["convergent"];
  let Returns = T;
  let Takes = takes;
}

class Combinations<list<Term> types, list<Term> operations = [Sum, Least, Greatest]> {
  list<Loop> Loops = [Each<Form, Collectings>, Each<Op, operations>, Each<T, types>];
}

defvar WideElements = !listconcat([s32, u32, s64, u64], Reals);
def ExtendedTypes : Khr<"subgroup_extended_types">;
def WorkGroupCollectives : Optional<"work_group_collective_functions">;

def : Collective<"sub_group_all", "Whether the test holds in the whole sub-group", SubGroups,
                 [Let<T, s32>], (args T:$test), (convert T, (eq (ballot (eq $test, 0)), 0))>;
def : Collective<"sub_group_any", "Whether the test holds anywhere in the sub-group", SubGroups,
                 [Let<T, s32>], (args T:$test), (convert T, (ne (ballot (ne $test, 0)), 0))>;

class WaveBroadcast<Term declared, list<Term> elements, list<Term> widths>
    : Collective<"sub_group_broadcast", "The x of one work-item of the sub-group", declared,
                 GenTypes<elements, widths>.Loops, (args V:$x, u32:$id),
                 (build V, (forEach (lanesIn V):$i, (fromLane (extract $x, $i), $id)))> {
  let Returns = V;
}
def : WaveBroadcast<SubGroups, WideElements, [Single]>;
def : WaveBroadcast<ExtendedTypes, [s8, u8, s16, u16], [Single]>;
def : WaveBroadcast<ExtendedTypes, Elements, VectorWidths>;

class WaveCombination<Term declared, list<Term> types>
    : Collective<"sub_group_{Form}_{Op}", "The {Op} of x over {Form.Summary} in the sub-group",
                 declared, Combinations<types>.Loops, (args T:$x), (collectWave $x)>;
def : WaveCombination<SubGroups, WideElements>;
def : WaveCombination<ExtendedTypes, [s8, u8, s16, u16]>;

class GroupVote<string name, string where, Combining op>
    : Collective<"work_group_" # name, "Whether the test holds " # where # " the work-group",
                 WorkGroupCollectives, [Let<T, s32>, Let<Op, op>, Let<Form, Reduction>],
                 (args T:$test), (collectGroup (convert T, (ne $test, 0)))>;
def : GroupVote<"all", "throughout", Least>;
def : GroupVote<"any", "anywhere in", Greatest>;

def : Collective<"work_group_{Form}_{Op}", "The {Op} of x over {Form.Summary} in the work-group",
                 WorkGroupCollectives, Combinations<WideElements>.Loops, (args T:$x),
                 (collectGroup $x)>;

class GroupBroadcast<dag ids, dag isSource>
    : Collective<"work_group_broadcast", "The value of one work-item of the work-group",
                 WorkGroupCollectives, [Each<T, WideElements>], !con((args T:$value), ids), (seq
                 (scratch T):$slot,
                 (storeIf isSource, $value, $slot),
                 (meetGroup WorkGroupScope),
                 (load T, $slot):$shared,
                 (meetGroup WorkGroupScope),
                 $shared)>;
def isAt : Fragment<(args $x, $y, $z),
    (and (eq (localId 0), $x), (and (eq (localId 1), $y), (eq (localId 2), $z)))>;
def : GroupBroadcast<(args SizeT:$x), (eq (localLinearId), $x)>;
def : GroupBroadcast<(args SizeT:$x, SizeT:$y), (isAt $x, $y, 0)>;
def : GroupBroadcast<(args SizeT:$x, SizeT:$y, SizeT:$z), (isAt $x, $y, $z)>;
