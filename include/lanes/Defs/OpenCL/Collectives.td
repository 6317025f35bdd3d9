// Votes, broadcasts, reductions and scans in which a whole sub-group or work-group takes part.

class Collecting<string name, string summary> : Word<name> { string Summary = summary; }
def Reduction : Collecting<"reduce", "all work-items">;
def InclusiveScan : Collecting<"scan_inclusive", "the work-items up to this one">;
def ExclusiveScan : Collecting<"scan_exclusive", "the work-items before this one">;
defvar Collectings = [Reduction, InclusiveScan, ExclusiveScan];
def Reach : Axis; // One of those.

def wantedScan : Fragment<(args $scans),
    (select (is Reach, InclusiveScan), (inclusive $scans), (exclusive $scans))>;
def collectWave : Fragment<(args $gpu, $x, $last),
    (select (is Reach, Reduction), (reduceWave $gpu, $x, $last), (wantedScan (scanWave $gpu, $x)))>;

def holdsInAll : Fragment<(args $test), (convert s32, (eq (ballot (not $test)), 0))>;
def holdsInAny : Fragment<(args $test), (convert s32, (ne (ballot $test), 0))>;

// A ballot settles a vote sooner than a reduction would.
def Vote : Term;
def waveTotal : Fragment<(args $gpu, $x, $last),
    (select (is Op, Vote), (holdsInAny (ne $x, 0)), (reduceWave $gpu, $x, $last))>;

// Each wave of a work-group has a slot of local memory. A collective starts by writing a wave's
// own slot and ends by reading it, so one may follow another without a further barrier.
def slotOf : Fragment<(args $wave), (advance (Native<"opencl.scratch">), $wave)>;

// The first lanes of the first wave turn each wave's total into what that wave must add to it.
def collectTotals : Fragment<(args $gpu), (seq
    (meetGroup WorkGroupScope),
    (convert u32, (localLinearId)):$item,
    (wavesFor (groupVolume)):$waves,
    (select (is $gpu, RowsOfWave64), RowsOfWave32, $gpu):$inLowerHalf,
    (ifAny (lt $item, $waves)),
    (slotOf $item):$slot,
    (load Carried, $slot):$total,
    (store (select (is Reach, Reduction), (waveTotal $inLowerHalf, $total, (sub $waves, 1)),
                                         (exclusive (scanWave $inLowerHalf, $total))), $slot),
    (endIf),
    (meetGroup WorkGroupScope))>;

def collectGroup : Fragment<(args $gpu, $x), (seq
    (lastLane):$last,
    (select (is Reach, Reduction), (waveTotal $gpu, $x, $last), (scanWave $gpu, $x)):$inWave,
    (slotOf (waveId)):$slot,
    (meetWave SubGroupScope),
    (storeIf (eq (laneId), (select (is Reach, Reduction), 0, $last)), (nth $inWave, 0), $slot),
    (collectTotals $gpu),
    (load Carried, $slot):$outside,
    (select (is Reach, Reduction), $outside, (combine $outside, (wantedScan $inWave))))>;

class Collective<string name, string summary, Term declared, list<Loop> loops, dag takes,
                 dag lowering> : Hsa<name, summary, lowering> {
  let For = loops;
  let Declared = declared;
  let Traits = ["convergent"];
  let Returns = T;
  let Takes = takes;
}
class Combination<string name, string summary, Term declared, list<Loop> loops, dag takes,
                  dag lowering> : Collective<name, summary, declared, loops, takes, lowering> {
  let Variants = OnEachCrossing<lowering>.Variants;
}

class Combinations<list<Term> types, list<Term> operations = [Sum, Least, Greatest]> {
  list<Loop> Loops = [Each<Reach, Collectings>, Each<Op, operations>, Each<T, types>];
}

defvar WideElements = !listconcat([s32, u32, s64, u64], Reals);
def ExtendedTypes : Khr<"subgroup_extended_types">;
def WorkGroupCollectives : Optional<"work_group_collective_functions">;

def : Collective<"sub_group_all", "Whether the test holds in the whole sub-group", SubGroups,
                 [Let<T, s32>], (args T:$test), (holdsInAll (ne $test, 0))>;
def : Collective<"sub_group_any", "Whether the test holds anywhere in the sub-group", SubGroups,
                 [Let<T, s32>], (args T:$test), (holdsInAny (ne $test, 0))>;

def broadcast : Fragment<(args $x, $lane),
    (build V, (forEach (lanesIn V):$i, (Move<"readlane", T> (extract $x, $i), $lane)))>;
class WaveBroadcast<Term declared, list<Term> elements, list<Term> widths>
    : Collective<"sub_group_broadcast", "The x of one work-item of the sub-group", declared,
                 GenTypes<elements, widths>.Loops, (args V:$x, u32:$id), (broadcast $x, $id)> {
  let Returns = V;
}
def : WaveBroadcast<SubGroups, WideElements, [Single]>;
def : WaveBroadcast<ExtendedTypes, [s8, u8, s16, u16], [Single]>;
def : WaveBroadcast<ExtendedTypes, Elements, VectorWidths>;

class WaveCombination<Term declared, list<Term> types>
    : Combination<"sub_group_{Reach}_{Op}", "The {Op} of x over {Reach.Summary} in the sub-group",
                  declared, Combinations<types>.Loops, (args T:$x),
                  (collectWave $gpu, $carried, (lastLane))>;
def : WaveCombination<SubGroups, WideElements>;
def : WaveCombination<ExtendedTypes, [s8, u8, s16, u16]>;

// Asks whether any work-item settles the vote.
class GroupVote<string name, string where, Operation settles>
    : Collective<"work_group_" # name, "Whether the test holds " # where # " the work-group",
                 WorkGroupCollectives, [Let<T, s32>, Let<Op, Vote>, Let<Reach, Reduction>],
                 (args T:$test), (seq (convert T, (settles $test, 0)):$own,
                                      (convert T, (settles (collectGroup Swizzles, $own), 0)))>;
def : GroupVote<"all", "throughout", eq>;
def : GroupVote<"any", "anywhere in", ne>;

def : Combination<"work_group_{Reach}_{Op}", "The {Op} of x over {Reach.Summary} in the work-group",
                  WorkGroupCollectives, Combinations<WideElements>.Loops, (args T:$x),
                  (collectGroup $gpu, $carried)>;

class GroupBroadcast<dag ids, dag linearId>
    : Collective<"work_group_broadcast", "The value of one work-item of the work-group",
                 WorkGroupCollectives, [Each<T, WideElements>], !con((args T:$value), ids), (seq
                 (convert u32, linearId):$source,
                 (slotOf (div $source, (waveSize))):$slot,
                 (meetWave SubGroupScope),
                 (storeIf (eq (convert u32, (localLinearId)), $source), $value, $slot),
                 (meetGroup WorkGroupScope),
                 (load T, $slot):$shared,
                 (meetGroup WorkGroupScope),
                 $shared)>;
def linearAt : Fragment<(args $x, $y, $z),
    (add $x, (mul (localSize 0), (add $y, (mul (localSize 1), $z))))>;
def : GroupBroadcast<(args SizeT:$x), (same $x)>;
def : GroupBroadcast<(args SizeT:$x, SizeT:$y), (linearAt $x, $y, 0)>;
def : GroupBroadcast<(args SizeT:$x, SizeT:$y, SizeT:$z), (linearAt $x, $y, $z)>;
