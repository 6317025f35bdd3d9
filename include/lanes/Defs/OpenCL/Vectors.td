// Loads, stores and shuffles of vectors.

defvar ReadableSpaces = !listconcat([Constant], WritableSpaces);

class Load<string name, string summary, list<Loop> loops, Term stored, dag lowering>
    : Portable<name, summary> {
  let For = loops;
  let Traits = ["pure"];
  let Returns = V;
  let Takes = (args SizeT:$offset, Ptr<Const<stored>, Space>:$p);
  let Lowering = lowering;
}

class Store<string name, string summary, list<Loop> loops, Term stored, dag lowering>
    : Portable<name, summary> {
  let For = loops;
  let Returns = Void;
  let Takes = (args V:$data, SizeT:$offset, Ptr<stored, Space>:$p);
  let Lowering = lowering;
}

def packedPlace : Fragment<(args $p, $offset), (advance $p, (mul $offset, (lanesIn V)))>;
// An aligned vector of three takes the room of four.
def paddedLanes : Fragment<(args), (select (is N, x3), 4, (lanesIn V))>;
def alignedPlace : Fragment<(args $p, $offset),
    (args (advance $p, (mul $offset, (paddedLanes))), (mul 2, (paddedLanes)))>;

class Accesses<list<Term> spaces, list<Term> elements, list<Term> widths, list<Loop> forms = []> {
  list<Loop> Loops = [Each<N, widths>] # forms #
      [Each<Space, spaces>, Each<T, elements>, Let<V, Vec<T, N>>, Let<To, Vec<f16, N>>];
}

def : Load<"vload{N}", "Loads from p + offset * {N}, aligned as an element",
           Accesses<ReadableSpaces, Elements, VectorWidths>.Loops, T,
           (load V, (packedPlace $p, $offset))>;
def : Store<"vstore{N}", "Stores at p + offset * {N}, aligned as an element",
            Accesses<WritableSpaces, Elements, VectorWidths>.Loops, T,
            (store $data, (packedPlace $p, $offset))>;

multiclass HalfAccesses<string kind, string aligned, list<Term> widths, Fragment place> {
  def : Load<"vload" # kind # "_half{N}", "Loads and widens halves, aligned as " # aligned,
             Accesses<ReadableSpaces, [f32], widths>.Loops, f16,
             (convert V, (load To, (place $p, $offset)))>;
  def : Store<"vstore" # kind # "_half{N}{Direction}",
              "Rounds to halves and stores them, aligned as " # aligned,
              Accesses<WritableSpaces, [f32, Double], widths, [Each<Direction, Roundings>]>.Loops,
              f16, (store (toFloat $data), (place $p, $offset))>;
}
defm : HalfAccesses<"", "an element", Widths, packedPlace>;
defm : HalfAccesses<"a", "a vector", VectorWidths, alignedPlace>;

// Picks PickCount lanes from the `count` lanes of `source`.
def PickCount : Axis;
def Picked : Axis;
class Shuffle<string name, string summary, dag takes, dag source, dag count>
    : Elementwise<name, summary, Elements, !con(takes, (args Unsigned<Picked>:$picks)),
                  (seq source:$all, (and $picks, (sub count, 1)):$wrapped,
                       (build Picked,
                              (forEach PickCount:$i, (extract $all, (extract $wrapped, $i)))))> {
  let Lanes = [x2, x4, x8, x16];
  let Also = [Each<PickCount, Lanes>, Let<Picked, Vec<T, PickCount>>];
  let Returns = Picked;
}
def : Shuffle<"shuffle", "Picks lanes of x", (args V:$x), (same $x), (lanesIn V)>;
def : Shuffle<"shuffle2", "Picks lanes of x followed by y", (args V:$x, V:$y),
              (shuffle $x, $y, (indices (mul N, 2))), (mul N, 2)>;
