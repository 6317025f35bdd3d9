// Khronos's further sub-group extensions, in which any lanes may be inactive, and its clocks.

// A family that is only declared.
class Prototype<string name, string summary, Term returns, dag takes, list<Loop> loops = []>
    : External<name, summary> {
  let For = loops;
  let Returns = returns;
  let Takes = takes;
}

class InWave<string name, string summary, Term returns, dag takes, dag lowering,
             list<Loop> loops = []> : Prototype<name, summary, returns, takes, loops> {
  let Variants = [On<OnHsa, lowering>];
}

defvar EachElement = [Each<T, Elements>];

// Votes.

def fromFirstLane : Move<"readfirstlane", T>;
def bitsBelow : Fragment<(args $bits),
    (Call<"amdgcn.mbcnt.hi", u32> (convert u32, (shr $bits, 32)),
                                  (Call<"amdgcn.mbcnt.lo", u32> (convert u32, $bits), 0))>;

let Declared = Khr<"subgroup_non_uniform_vote"> in {
  def : InWave<"sub_group_elect", "True in the first active work-item", s32, (args),
               (convert s32, (eq (bitsBelow (activeLanes)), 0))>;
  def : InWave<"sub_group_non_uniform_all", "Whether the test holds in all active work-items", s32,
               (args s32:$test), (holdsInAll (ne $test, 0))>;
  def : InWave<"sub_group_non_uniform_any", "Whether the test holds in any active work-item", s32,
               (args s32:$test), (holdsInAny (ne $test, 0))>;
  def : InWave<"sub_group_non_uniform_all_equal", "Whether all active work-items agree on x", s32,
               (args T:$x), (holdsInAll (eq $x, (fromFirstLane $x))), EachElement>;
}

// Ballots. A wave's mask fills two of the four words at most.

def LaneMask : Vec<u32, x4>;
def toMask : Fragment<(args $bits), (bitcast LaneMask, (build Vec<u64, x2>, $bits, 0))>;
def bitsOf : Fragment<(args $mask), (extract (bitcast Vec<u64, x2>, $mask), 0)>;
def bitOf : Fragment<(args $mask, $lane),
    (convert s32, (and (shr (bitsOf $mask), (convert u64, (and $lane, 63))), 1))>;
def lanesThatExist : Fragment<(args),
    (shr (constant u64, -1), (convert u64, (sub 64, (largestWave))))>;
def countedBitsOf : Fragment<(args $mask), (and (bitsOf $mask), (lanesThatExist))>;

class BallotQuery<string name, string summary, dag lowering>
    : InWave<"sub_group_ballot_" # name, summary, u32, (args LaneMask:$bits),
             (convert u32, lowering)>;
class Relatives<string relation, dag lowering>
    : InWave<"get_sub_group_" # relation # "_mask",
             "The work-items whose id is '" # relation # "' this one's", LaneMask, (args),
             (seq (shl (constant u64, 1), (convert u64, (laneId))):$own, (toMask lowering))>;

let Declared = Khr<"subgroup_ballot"> in {
  def : InWave<"sub_group_non_uniform_broadcast", "The x of one active work-item", V,
               (args V:$x, u32:$id), (broadcast $x, $id), GenTypes<Elements>.Loops>;
  def : InWave<"sub_group_broadcast_first", "The x of the first active work-item", T, (args T:$x),
               (fromFirstLane $x), EachElement>;
  def : InWave<"sub_group_ballot", "A bit for each work-item where the test holds", LaneMask,
               (args s32:$test), (toMask (ballot (ne $test, 0)))>;
  def : BallotQuery<"inclusive_scan", "Counts the bits set up to this work-item's",
                    (add (bitsBelow (bitsOf $bits)), (bitOf $bits, (laneId)))>;
  def : BallotQuery<"exclusive_scan", "Counts the bits set below this work-item's",
                    (bitsBelow (bitsOf $bits))>;
  def : BallotQuery<"find_lsb", "The lowest bit set", (Call<"cttz", u64> (countedBitsOf $bits), 0)>;
  def : BallotQuery<"find_msb", "The highest bit set",
                    (sub 63, (Call<"ctlz", u64> (countedBitsOf $bits), 0))>;
  let Traits = ["const"] in {
    def : BallotQuery<"bit_count", "Counts the bits set", (countBits (countedBitsOf $bits))>;
    def : InWave<"sub_group_inverse_ballot", "This work-item's bit", s32, (args LaneMask:$bits),
                 (bitOf $bits, (laneId))>;
    def : InWave<"sub_group_ballot_bit_extract", "One work-item's bit", s32,
                 (args LaneMask:$bits, u32:$id), (bitOf $bits, $id)>;
    def : Relatives<"eq", (same $own)>;
    def : Relatives<"lt", (sub $own, 1)>;
    def : Relatives<"le", (or (sub $own, 1), $own)>;
    def : Relatives<"ge", (and (neg $own), (lanesThatExist))>;
    def : Relatives<"gt", (and (xor (neg $own), $own), (lanesThatExist))>;
  }
}

// Arithmetic.

class OfBits<Operation op, int identity, string prefix = "">
    : Combining<op, (args), (same identity), prefix # op.Name>;
defvar Bitwise = [OfBits<and, -1>, OfBits<or, 0>, OfBits<xor, 0>];
defvar Logical = [OfBits<and, 1, "logical_">, OfBits<or, 0, "logical_">,
                  OfBits<xor, 0, "logical_">];
def offered : Fragment<(args $x),
    (inAllLanes (select (is Op, Logical), (convert T, (ne $x, 0)), $x))>;

// Each step gives what all lanes hold, and what the active ones have chosen so far.
def doubleClusters : Fragment<(args $steps, $gpu, $wanted, $size), (seq
    (nth $steps, 0):$x,
    (select (eq $size, 32), (combine (fromLane $x, 0), (fromLane $x, 32)),
                            (combine (fromNextBlock $gpu, $x, $size), $x)):$doubled,
    (args $doubled, (select (gt $wanted, $size), (backInActiveLanes $doubled), (nth $steps, 1))))>;
def reduceClusters : Fragment<(args $gpu, $x, $wanted), (seq
    !foldl((args $x, (backInActiveLanes $x)), [1, 2, 4, 8, 16], steps, size,
           (doubleClusters steps, $gpu, $wanted, size)):$inHalves,
    (nth (select (is $gpu, RowsOfWave32), $inHalves, (doubleClusters $inHalves, $gpu, $wanted, 32)),
         1))>;

class ActiveCombination<string name, string summary, string extension, list<Loop> loops, dag takes,
                        dag lowering> : Prototype<"sub_group_" # name, summary, T, takes, loops> {
  let Declared = Khr<"subgroup_" # extension>;
  let Variants = OnEachCrossing<lowering>.Variants;
}
foreach combiners = [[Each<Op, [Sum, Product, Least, Greatest]>, Each<T, Elements>],
                     [Each<Op, Bitwise>, Each<T, Ints>], [Each<Op, Logical>, Each<T, [s32]>]] in {
  def : ActiveCombination<"non_uniform_{Reach}_{Op}",
      "The {Op} of x over {Reach.Summary}, if they are active", "non_uniform_arithmetic",
      [Each<Reach, Collectings>] # combiners, (args T:$x),
      (backInActiveLanes (collectWave $gpu, (offered $carried), (sub (waveSize), 1)))>;
  def : ActiveCombination<"clustered_reduce_{Op}", "The {Op} of x over each cluster",
      "clustered_reduce", combiners, (args T:$x, u32:$clusterSize),
      (reduceClusters $gpu, (offered $carried), $clusterSize)>;
}

// Shuffles. `source` sees the work-item's own $lane.

// The others have no instruction that reaches across a whole wave, and ask each lane in turn.
def Permutes : AllOf<[OnHsa, Gfx8, AnyOf<[Before<Gfx10>, Gfx11, Wave32]>]>;

class WaveMove<string name, string extension, string which, dag takes, dag source>
    : Prototype<"sub_group_" # name, "The x of the work-item " # which, T,
                !con((args T:$x), takes), EachElement> {
  let Declared = Khr<"subgroup_" # extension>;
  let Variants = [
    On<Permutes, (seq (laneId):$lane, (Move<"wave.shuffle", T> $x, source))>,
    On<OnHsa, (seq (laneId):$lane,
                   (ByWord<Native<"amdgpu.askEachLane">, T> $x, source, (waveSize)))>];
}
def : WaveMove<"shuffle", "shuffle", "with that id", (args u32:$id), (same $id)>;
def : WaveMove<"shuffle_xor", "shuffle", "whose id differs in these bits", (args u32:$bits),
               (xor $lane, $bits)>;
def : WaveMove<"shuffle_up", "shuffle_relative", "delta below", (args u32:$delta),
               (sub $lane, $delta)>;
def : WaveMove<"shuffle_down", "shuffle_relative", "delta above", (args u32:$delta),
               (add $lane, $delta)>;
let Traits = ["convergent"] in {
  // A small work-group's only wave may have any size.
  def : WaveMove<"rotate", "rotate", "delta above, wrapping around", (args s32:$delta), (seq
      (largestWave):$size,
      (rem (add $delta, (asSigned $lane)), (asSigned $size)):$near,
      (select (lt $near, 0), (add $near, $size), $near))>;
  def : WaveMove<"clustered_rotate", "rotate", "delta above, wrapping around in each cluster",
      (args s32:$delta, u32:$clusterSize),
      (or (and $lane, (neg $clusterSize)), (and (add $lane, $delta), (sub $clusterSize, 1)))>;
}

def Clock : Axis;
defvar EachClock = [Each<Clock, [Word<"device">, Word<"work_group">, Word<"sub_group">]>,
                    Note<"All of one {Clock} share it.">];
let Declared = AllOf<[Khr<"kernel_clock">, Optional<"kernel_clock_scope_{Clock}">]> in {
  def : Prototype<"clock_read_{Clock}", "Reads a clock", u64, (args), EachClock>;
  def : Prototype<"clock_read_hilo_{Clock}", "Reads a clock as two words", Vec<u32, x2>, (args),
                  EachClock>;
}
