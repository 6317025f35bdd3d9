// Khronos's further sub-group extensions, and its clocks. Clang enables none of them for amdgcn.

// A family that is only declared.
class Prototype<string name, string summary, Term returns, dag takes, list<Loop> loops = []>
    : External<name, summary> {
  let For = loops;
  let Returns = returns;
  let Takes = takes;
}

defvar EachElement = [Each<T, Elements>];
def LaneMask : Vec<u32, x4>;

let Declared = Khr<"subgroup_non_uniform_vote"> in {
  def : Prototype<"sub_group_elect", "True in the first active work-item", s32, (args)>;
  def : Prototype<"sub_group_non_uniform_{Op}", "Whether the test holds in {Op} active work-items",
                  s32, (args s32:$test), [Each<Op, [Word<"all">, Word<"any">]>]>;
  def : Prototype<"sub_group_non_uniform_all_equal", "Whether all active work-items agree on x",
                  s32, (args T:$x), EachElement>;
}

let Declared = Khr<"subgroup_ballot"> in {
  def : Prototype<"sub_group_non_uniform_broadcast", "The x of one active work-item", V,
                  (args V:$x, u32:$id), GenTypes<Elements>.Loops>;
  def : Prototype<"sub_group_broadcast_first", "The x of the first active work-item", T,
                  (args T:$x), EachElement>;
  def : Prototype<"sub_group_ballot", "A bit for each work-item where the test holds", LaneMask,
                  (args s32:$test)>;
  def : Prototype<"sub_group_ballot_{Op}", "{Op.Summary}", u32, (args LaneMask:$bits), [Each<Op, [
      Described<"inclusive_scan", "Counts the bits set up to this work-item's">,
      Described<"exclusive_scan", "Counts the bits set below this work-item's">,
      Described<"find_lsb", "The lowest bit set">, Described<"find_msb", "The highest bit set">]>]>;
  let Traits = ["const"] in {
    def : Prototype<"sub_group_inverse_ballot", "This work-item's bit", s32, (args LaneMask:$bits)>;
    def : Prototype<"sub_group_ballot_bit_extract", "One work-item's bit", s32,
                    (args LaneMask:$bits, u32:$id)>;
    def : Prototype<"sub_group_ballot_bit_count", "Counts the bits set", u32,
                    (args LaneMask:$bits)>;
    def : Prototype<"get_sub_group_{Op}_mask", "The work-items whose id is '{Op}' this one's",
                    LaneMask, (args), [Each<Op, [eq, ge, gt, le, lt]>]>;
  }
}

class Combiners<list<Term> operations, list<Term> types> {
  list<Loop> Loops = [Each<Op, operations>, Each<T, types>];
}
foreach combiners = [
    Combiners<[add, mul, min, max], Elements>, Combiners<[and, or, xor], Ints>,
    Combiners<!foreach(op, [and, or, xor], Word<"logical_" # op.Name>), [s32]>] in {
  let Declared = Khr<"subgroup_non_uniform_arithmetic"> in
  def : Prototype<"sub_group_non_uniform_{Form}_{Op}",
                  "The {Op} of x over {Form.Summary}, if they are active", T, (args T:$x),
                  [Each<Form, Collectings>] # combiners.Loops>;
  let Declared = Khr<"subgroup_clustered_reduce"> in
  def : Prototype<"sub_group_clustered_reduce_{Op}", "The {Op} of x over each cluster", T,
                  (args T:$x, u32:$clusterSize), combiners.Loops>;
}

class WaveMove<string name, string extension, string source, dag takes>
    : Prototype<"sub_group_" # name, "The x of the work-item " # source, T,
                !con((args T:$x), takes), EachElement> {
  let Declared = Khr<"subgroup_" # extension>;
}
def : WaveMove<"shuffle", "shuffle", "with that id", (args u32:$id)>;
def : WaveMove<"shuffle_xor", "shuffle", "whose id differs in these bits", (args u32:$bits)>;
def : WaveMove<"shuffle_up", "shuffle_relative", "delta below", (args u32:$delta)>;
def : WaveMove<"shuffle_down", "shuffle_relative", "delta above", (args u32:$delta)>;
let Traits = ["convergent"] in {
  def : WaveMove<"rotate", "rotate", "delta above, wrapping around", (args s32:$delta)>;
  def : WaveMove<"clustered_rotate", "rotate", "delta above, wrapping around in each cluster",
                 (args s32:$delta, u32:$clusterSize)>;
}

defvar EachClock = [Each<Op, [Word<"device">, Word<"work_group">, Word<"sub_group">]>];
let Declared = AllOf<[Khr<"kernel_clock">, Optional<"kernel_clock_scope_{Op}">]> in {
  def : Prototype<"clock_read_{Op}", "Reads a clock", u64, (args), EachClock>;
  def : Prototype<"clock_read_hilo_{Op}", "Reads a clock as two words", Vec<u32, x2>, (args),
                  EachClock>;
}
