// Integer and polynomial products, and the multiply-adds that do not promise to fuse.

// Bytes and doubles multiply only by whole vectors.
defvar Factors = [ByVector, ForElements<Ints16To32 # [f32], ByElement>];

// `op` is given a, or a and b if the family `accumulates`, and then the factor.
class Product<string pattern, list<Term> elements, list<Term> shapes, bit accumulates, Term op,
              string summary, list<Term> forms = Factors>
    : Neon<pattern, elements, shapes, summary, [Let<U, V>, Each<Form, forms>]> {
  let Takes = !if(accumulates, (args V:$a, V:$b, Form), (args V:$a, Form));
  let Lowering = !if(accumulates, (op $a, $b, Factor), (op $a, Factor));
}

def : Product<"vmul{S}{Form}_{T}", Ints8To32, Vectors, false, mul, "Multiply.">;
def : Binary<"vmul{S}_{T}", [p8], Vectors, Insn<"pmul">, "Multiply polynomials, without carries.">;
def : Product<"vmla{S}{Form}_{T}", Ints8To32 # [f32, f64], Vectors, true, mulAdd,
              "Add a product to a.">;
def : Product<"vmls{S}{Form}_{T}", Ints8To32 # [f32, f64], Vectors, true, mulSub,
              "Subtract a product from a.">;

//===--- The high half of a doubled product ---===//

foreach op = [["qdmulh", "Keep"], ["qrdmulh", "Round to"]] in {
  defvar summary = op[1] # " the high half of twice the product, with saturation.";
  def : Product<"v" # op[0] # "{S}{Form}_{T}", [s16, s32], VectorsAndScalar, false,
                Saturating2<"s" # op[0]>, summary,
                [ByVector, If<(is W, Single), Eval<(args ByLane)>, ByScalar>]>;
  def : Neon<"v" # op[0] # "{S}_lane{Indexed}_{T}", [s16, s32], Vectors, summary, [EachIndexed]> {
    let Takes = (args V:$a, Vec<T, Indexed>:$v, GroupOf<T>:$lane);
    let Lowering = (Insn<"s" # op[0] # ".lane{Indexed}"> $a, $v, $lane);
  }
}

let Requires = Feature<"rdm"> in
foreach op = [["qrdmlah", "Add to"], ["qrdmlsh", "Subtract from"]] in
  def : Product<"v" # op[0] # "{S}{Form}_{T}", [s16, s32], VectorsAndScalar, true,
                Saturating3<"s" # op[0]>,
                op[1] # " a the rounded high half of twice a product, with saturation.",
                [ByVector] # ByLane>;

//===--- Widening ---===//

class LongProduct<string name, list<Term> elements, list<Term> shapes, Term times, string summary>
    : Neon<name # "{High}{Form}_{T}", elements, shapes, summary,
           [Let<U, Half>, ReadsHigh, Each<Form, Factors>]> {
  let Returns = Long;
  let Takes = (args V:$a, Form);
  let Lowering = (times (half $a), Factor);
}

class LongAccumulation<string name, list<Term> elements, list<Term> shapes, Term times, Term plus,
                       string summary> : LongProduct<name, elements, shapes, times, summary> {
  let Takes = (args Long:$a, V:$b, Form);
  let Lowering = (plus $a, (times (half $b), Factor));
}

def longMul : Insn<"{T.Sign}mull">;
def : LongProduct<"vmull", Ints8To32 # [p8], Vectors, longMul, "Multiply into wider lanes.">;
def : LongAccumulation<"vmlal", Ints8To32, Vectors, longMul, add, "Add a widened product to a.">;
def : LongAccumulation<"vmlsl", Ints8To32, Vectors, longMul, sub,
                       "Subtract a widened product from a.">;

def doubledMul : Of2<
    (select IsSmallScalar, (extract (Insn<"sqdmull", Vec<s32, Q>> (lift $x), (lift $y)), 0),
            (select IsScalar, (Insn<"sqdmulls.scalar"> $x, $y), (Insn<"sqdmull"> $x, $y)))>;
def : LongProduct<"vqdmull", [s16, s32], VectorsAndScalar, doubledMul,
                  "Compute twice the widened product, with saturation.">;
def : LongAccumulation<"vqdmlal", [s16, s32], VectorsAndScalar, doubledMul, Insn<"sqadd">,
                       "Add twice a widened product to a, with saturation.">;
def : LongAccumulation<"vqdmlsl", [s16, s32], VectorsAndScalar, doubledMul, Insn<"sqsub">,
                       "Subtract twice a widened product from a, with saturation.">;
