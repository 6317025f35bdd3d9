// NEON's accesses to N vectors. Those to one are plain loads and stores.

defvar EachNeonTuple = [Each<T, UnsignedInts>, Each<W, [D, Q]>, Let<V, Vec<T, W>>,
                        Each<N, [x2, x3, x4]>];
def OneStructure : Eval<(mul N, BytesIn<T>)>;
def WholeVectors : Eval<(mul OneStructure, (lanesIn V))>;

class NeonLoad<string name, Term size, dag before = (args)>
    : Footprint<"neon." # name, EachNeonTuple, Tuple<V, N>, !con(before, (args Address:$at)),
                (touchesBytes Reads, $at, size, KnownToMSan)>;
class NeonStore<string name, Term size, Term lane = Nothing>
    : Footprint<"neon." # name, EachNeonTuple, Void, (args Vectors:$data, lane:$lane, Address:$at),
                (touchesBytes Writes, $at, size, KnownToMSan)>;

foreach shape = ["1x{N}", "{N}"] in {
  def : NeonLoad<"ld" # shape, WholeVectors>;
  def : NeonStore<"st" # shape, WholeVectors>;
}
def : NeonLoad<"ld{N}r", OneStructure>;
def : NeonLoad<"ld{N}lane", OneStructure, (args Vectors:$data, u64:$lane)>;
def : NeonStore<"st{N}lane", OneStructure, u64>;
