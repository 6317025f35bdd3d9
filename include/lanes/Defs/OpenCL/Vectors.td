// Loads, stores and shuffles of vectors. Op is the address space.

defvar ReadableSpaces = !listconcat([Constant], WritableSpaces);

class Load<string name, string summary, list<Loop> loops, Term stored, dag lowering>
    : Portable<name, summary> {
  let For = loops;
  let Traits = ["pure"];
  let Returns = V;
  let Takes = (args SizeT:$offset, Ptr<Const<stored>, Op>:$p);
  let Lowering = lowering;
}

class Store<string name, string summary, list<Loop> loops, Term stored, dag lowering>
    : Portable<name, summary> {
  let For = loops;
  let Returns = Void;
  let Takes = (args V:$data, SizeT:$offset, Ptr<stored, Op>:$p);
  let Lowering = lowering;
}

def packedPlace : Fragment<(args), (advance $p, (mul $offset, (lanesIn V)))>;
// An aligned vector of three takes the room of four.
def paddedLanes : Fragment<(args), (select (is N, x3), 4, (lanesIn V))>;
def alignedPlace : Fragment<(args), (args (advance $p, (mul $offset, (paddedLanes))),
                                          (mul 2, (paddedLanes)))>;

class Accesses<list<Term> spaces, list<Term> elements, list<Term> widths, list<Loop> forms = []> {
  list<Loop> Loops = [Each<N, widths>] # forms #
      [Each<Op, spaces>, Each<T, elements>, Let<V, Vec<T, N>>, Let<W, Vec<f16, N>>];
}

def : Load<"vload{N}", "Loads from p + offset * {N}, aligned as an element",
           Accesses<ReadableSpaces, Elements, VectorWidths>.Loops, T, (load V, (packedPlace))>;
def : Store<"vstore{N}", "Stores at p + offset * {N}, aligned as an element",
            Accesses<WritableSpaces, Elements, VectorWidths>.Loops, T,
            (store $data, (packedPlace))>;

multiclass HalfAccesses<string kind, string aligned, list<Term> widths, Fragment place> {
  def : Load<"vload" # kind # "_half{N}", "Loads and widens halves, aligned as " # aligned,
             Accesses<ReadableSpaces, [f32], widths>.Loops, f16, (convert V, (load W, (place)))>;
  def : Store<"vstore" # kind # "_half{N}{Form}",
              "Rounds to halves and stores them, aligned as " # aligned,
              Accesses<WritableSpaces, [f32, Double], widths, [Each<Form, Roundings>]>.Loops, f16,
              (store (toFloat $data), (place))>;
}
defm : HalfAccesses<"", "an element", Widths, packedPlace>;
defm : HalfAccesses<"a", "a vector", VectorWidths, alignedPlace>;

// Picks Form lanes from the `count` lanes of `source`.
class Shuffle<string name, string summary, dag takes, dag source, dag count>
    : Elementwise<name, summary, Elements, !con(takes, (args Unsigned<W>:$picks)),
                  (seq source:$all, (and $picks, (sub count, 1)):$wrapped,
                       (build W, (forEach Form:$i, (extract $all, (extract $wrapped, $i)))))> {
  let Lanes = [x2, x4, x8, x16];
  let Also = [Each<Form, Lanes>, Let<W, Vec<T, Form>>];
  let Returns = W;
}
def : Shuffle<"shuffle", "Picks lanes of x", (args V:$x), (same $x), (lanesIn V)>;
def : Shuffle<"shuffle2", "Picks lanes of x followed by y", (args V:$x, V:$y),
              (shuffle $x, $y, (indices (mul N, 2))), (mul N, 2)>;
