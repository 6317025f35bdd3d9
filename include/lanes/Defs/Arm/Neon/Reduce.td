// Operations on neighbouring lanes, and across all lanes.

//===--- Neighbours ---===//

def : Binary<"vpadd{S}_{T}", Ints # Reals, SeveralLanes,
             If<(is T, Floats), Insn<"faddp">, Insn<"addp">>,
             "Add the neighbouring lanes of a, then of b.">;

def Halved : Vec<Wide<T>, W>;
let Returns = Halved in {
  def : Unary<"vpaddl{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}addlp">,
              "Add neighbouring lanes into wider ones.">;
  def : Neon<"vpadal{S}_{T}", Ints8To32, Vectors, "Add to a the neighbouring lanes of b."> {
    let Takes = (args Halved:$a, V:$b);
    let Lowering = (add (Insn<"{T.Sign}addlp"> $b), $a);
  }
}

foreach op = ["max", "min"] in {
  defvar summary = "Take the " # op # "imum of the neighbouring lanes of a, then of b";
  def : Binary<"vp" # op # "{S}_{T}", Ints8To32 # Reals, SeveralLanes, Insn<"{T.Sign}" # op # "p">,
               summary # ".">;
  def : Binary<"vp" # op # "nm{S}_{T}", Reals, SeveralLanes, Insn<"f" # op # "nmp">,
               summary # ", preferring a number to a quiet NaN.">;
}

//===--- All lanes ---===//

class Reduction<string pattern, list<Term> elements, Term op, string summary,
                list<Term> shapes = SeveralLanes> : Unary<pattern, elements, shapes, op, summary> {
  let Returns = T;
  let Attributes = ["{MacroIfHalf}"];
}
def MacroIfHalf : If<(is T, f16), Word<"macro">, Word<"">>;

defvar TwoLanes = [If<(eq Width, 32), D, Q>];

def : Reduction<"vaddv{S}_{T}", Ints, Call<"vector.reduce.add">, "Add all lanes.">;
def : Reduction<"vaddv{S}_{T}", [f32, f64], Insn<"faddv">, "Add all lanes, in pairs.">;
def : Reduction<"vpaddd_{T}", [s64, u64], Call<"vector.reduce.add">, "Add both lanes.">;
def : Reduction<"vpadd{T.Size}_{T}", [f32, f64], Of1<(add (spread $x))>, "Add both lanes.",
                TwoLanes>;
let Returns = Wide<T> in
def : Reduction<"vaddlv{S}_{T}", Ints8To32,
                Of1<(convert Result, (Insn<"{T.Sign}addlv", Promoted<Result>> $x))>,
                "Add all lanes into a wider number.">;

foreach op = ["max", "min"] in {
  defvar summary = "Take the " # op # "imum of all lanes";
  def : Reduction<"v" # op # "v{S}_{T}", Ints8To32, Call<"vector.reduce.{T.Sign}" # op>,
                  summary # ".">;
  foreach nan = [["", "."], ["nm", ", preferring a number to a quiet NaN."]] in {
    defvar insn = Insn<"f" # op # nan[0] # "v">;
    def : Reduction<"v" # op # nan[0] # "v{S}_{T}", Reals, insn, summary # nan[1]>;
    def : Reduction<"vp" # op # nan[0] # "{S}{T.Size}_{T}", [f32, f64], insn, summary # nan[1],
                    TwoLanes>;
  }
}
